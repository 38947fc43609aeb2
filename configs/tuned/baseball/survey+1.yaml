# Found by: nsvm reproduce metaparameters --retune --only baseball --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0218855
model: nsvm-paper
settings:
  standardize: true
  C: 2.841
  ascent_rate: 0.09225
  epochs: 41
  epsilon: 0.444
  gamma: 3.191
  hidden_scale: 0.1367
  init_scale: 0.05473
  learning_rate: 0.001492
  n_hidden: 5
  n_networks: 17
  p1: 0.008794
  p2: 1.091
  sweeps: 2
