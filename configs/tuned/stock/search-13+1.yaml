# Found by: nsvm reproduce metaparameters --retune --only stock --column search-13 --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000889253
model: nsvm-paper
settings:
  standardize: true
  C: 1.68
  ascent_rate: 1.206
  epochs: 84
  epsilon: 0.01955
  gamma: 6.023
  hidden_scale: 0.1429
  init_scale: 0.6665
  learning_rate: 0.4708
  n_hidden: 4
  n_networks: 11
  p1: 0.004002
  p2: 0.851
  sweeps: 15
