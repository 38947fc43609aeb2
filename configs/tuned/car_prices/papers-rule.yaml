# Found by: nsvm reproduce verdict --retune --only car_prices --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.64269e+06
model: nsvm-paper
settings:
  standardize: true
  C: 20.46
  ascent_rate: 0.5217
  epochs: 50
  epsilon: 0.04759
  gamma: 0.1305
  hidden_scale: 0.1229
  init_scale: 0.1139
  learning_rate: 0.04531
  n_hidden: 22
  n_networks: 5
  p1: 0.06195
  p2: 1.455
  sweeps: 39
