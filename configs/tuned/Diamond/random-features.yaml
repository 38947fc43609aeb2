# Found by: nsvm reproduce verdict --retune --only Diamond --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 314415
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 575.4
  ascent_rate: 0.5319
  epsilon: 0.003186
  gamma: 2.356
  hidden_scale: 0.2575
  init_scale: 0.1962
  n_hidden: 16
  n_networks: 46
  p1: 0.007188
  p2: 0.3326
  sweeps: 421
