# Found by: nsvm reproduce verdict --retune --only econmath --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 98.4192
model: nsvm-paper
settings:
  standardize: true
  C: 1.887
  ascent_rate: 0.256
  epochs: 4
  epsilon: 0.2716
  gamma: 3.497
  hidden_scale: 0.02034
  init_scale: 1.3
  learning_rate: 0.009814
  n_hidden: 27
  n_networks: 4
  p1: 0.5242
  p2: 0.001849
  sweeps: 30
