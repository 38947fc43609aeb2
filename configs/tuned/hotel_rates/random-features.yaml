# Found by: nsvm reproduce verdict --retune --only hotel_rates --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1022.65
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 233.8
  ascent_rate: 0.147
  epsilon: 0.06844
  gamma: 14.07
  hidden_scale: 0.3371
  init_scale: 0.1256
  n_hidden: 44
  n_networks: 47
  p1: 0.0004902
  p2: 0.7083
  sweeps: 243
