# Found by: nsvm reproduce metaparameters --retune --only baseball --column search-6 --seed 0
# 12 particles, 12 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0235313
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1387
  epsilon: 0.04291
  hidden_scale: 0.2662
  learning_rate: 0.07409
  n_hidden: 6
  p1: 0.008395
  p2: 0.1122
  C: 5.165
  epochs: 3
  gamma: 0.2946
  init_scale: 0.1331
  n_networks: 31
  sweeps: 1
