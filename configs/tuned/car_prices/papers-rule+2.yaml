# Found by: nsvm reproduce verdict --retune --only car_prices --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.93519e+06
model: nsvm-paper
settings:
  standardize: true
  C: 7.688
  ascent_rate: 1.21
  epochs: 37
  epsilon: 0.1074
  gamma: 0.3097
  hidden_scale: 0.1249
  init_scale: 0.5265
  learning_rate: 0.0446
  n_hidden: 9
  n_networks: 12
  p1: 0.1483
  p2: 0.3279
  sweeps: 10
