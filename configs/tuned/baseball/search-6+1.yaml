# Found by: nsvm reproduce metaparameters --retune --only baseball --column search-6 --seed 0
# 12 particles, 12 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0231038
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
  C: 17.73
  epochs: 2
  gamma: 0.02932
  init_scale: 0.1465
  n_networks: 17
  sweeps: 7
