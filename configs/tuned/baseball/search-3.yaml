# Found by: nsvm reproduce metaparameters --retune --only baseball --column search-3 --seed 0
# 8 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0238053
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1387
  epochs: 8
  epsilon: 0.04291
  hidden_scale: 0.2662
  init_scale: 0.3983
  learning_rate: 0.07409
  n_hidden: 6
  p1: 0.008395
  p2: 0.1122
  sweeps: 12
  C: 869.0
  gamma: 0.02463
  n_networks: 19
