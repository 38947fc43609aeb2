# Found by: nsvm reproduce verdict --retune --only car_prices --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.62113e+06
model: nsvm-paper
settings:
  standardize: true
  C: 11.88
  ascent_rate: 0.816
  epochs: 87
  epsilon: 0.04803
  gamma: 0.1776
  hidden_scale: 0.119
  init_scale: 0.1222
  learning_rate: 0.08603
  n_hidden: 40
  n_networks: 5
  p1: 0.1084
  p2: 1.71
  sweeps: 29
