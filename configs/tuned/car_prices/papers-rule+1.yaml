# Found by: nsvm reproduce verdict --retune --only car_prices --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.82939e+06
model: nsvm-paper
settings:
  standardize: true
  C: 5.122
  ascent_rate: 0.3471
  epochs: 40
  epsilon: 0.08508
  gamma: 0.7632
  hidden_scale: 0.1147
  init_scale: 0.4848
  learning_rate: 0.04665
  n_hidden: 5
  n_networks: 7
  p1: 0.07496
  p2: 0.6936
  sweeps: 11
