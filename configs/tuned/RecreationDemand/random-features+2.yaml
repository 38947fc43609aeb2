# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 21.1168
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 12.97
  ascent_rate: 0.01255
  epsilon: 0.01884
  gamma: 0.6389
  hidden_scale: 0.5705
  init_scale: 2.8
  n_hidden: 8
  n_networks: 25
  p1: 0.00202
  p2: 0.008095
  sweeps: 639
