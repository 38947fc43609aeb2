# Found by: nsvm reproduce verdict --retune --only Clothing --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.04667e+06
model: nsvm-paper
settings:
  standardize: true
  C: 2.732
  ascent_rate: 0.6373
  epochs: 9
  epsilon: 0.007442
  gamma: 1.222
  hidden_scale: 0.1188
  init_scale: 0.3045
  learning_rate: 0.159
  n_hidden: 1
  n_networks: 20
  p1: 0.2401
  p2: 0.07512
  sweeps: 4
