# Found by: nsvm reproduce metaparameters --retune --only boston --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0056452
model: nsvm-paper
settings:
  standardize: true
  C: 9.97
  ascent_rate: 0.2852
  epochs: 26
  epsilon: 0.01945
  gamma: 1.499
  hidden_scale: 0.1799
  init_scale: 0.6363
  learning_rate: 0.003483
  n_hidden: 20
  n_networks: 7
  p1: 0.1018
  p2: 0.01702
  sweeps: 91
