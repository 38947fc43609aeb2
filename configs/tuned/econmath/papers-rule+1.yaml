# Found by: nsvm reproduce verdict --retune --only econmath --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.3446
model: nsvm-paper
settings:
  standardize: true
  C: 15.36
  ascent_rate: 0.1324
  epochs: 1
  epsilon: 0.2566
  gamma: 11.22
  hidden_scale: 0.0214
  init_scale: 0.2886
  learning_rate: 0.005767
  n_hidden: 10
  n_networks: 34
  p1: 0.0002366
  p2: 0.005429
  sweeps: 84
