# Found by: nsvm reproduce verdict --retune --only stackoverflow --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.66837e+08
model: nsvm-paper
settings:
  standardize: true
  C: 7.015
  ascent_rate: 0.2591
  epochs: 4
  epsilon: 0.1135
  gamma: 0.8176
  hidden_scale: 0.07274
  init_scale: 0.177
  learning_rate: 0.1065
  n_hidden: 3
  n_networks: 6
  p1: 0.005442
  p2: 0.0614
  sweeps: 43
