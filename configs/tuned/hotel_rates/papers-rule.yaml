# Found by: nsvm reproduce verdict --retune --only hotel_rates --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 631.858
model: nsvm-paper
settings:
  standardize: true
  C: 2.816
  ascent_rate: 0.5097
  epochs: 21
  epsilon: 0.04199
  gamma: 0.8255
  hidden_scale: 0.3065
  init_scale: 0.4466
  learning_rate: 0.1093
  n_hidden: 8
  n_networks: 15
  p1: 0.04899
  p2: 0.5326
  sweeps: 16
