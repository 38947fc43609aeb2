# Found by: nsvm reproduce verdict --retune --only hotel_rates --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 632.121
model: nsvm-paper
settings:
  standardize: true
  C: 1.222
  ascent_rate: 0.4178
  epochs: 25
  epsilon: 0.009338
  gamma: 1.983
  hidden_scale: 0.2267
  init_scale: 0.2197
  learning_rate: 0.2147
  n_hidden: 12
  n_networks: 32
  p1: 0.2753
  p2: 1.06
  sweeps: 8
