# Found by: nsvm reproduce metaparameters --retune --only boston --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00632627
model: nsvm-paper
settings:
  standardize: true
  C: 1.064
  ascent_rate: 0.1508
  epochs: 31
  epsilon: 0.2051
  gamma: 15.95
  hidden_scale: 0.252
  init_scale: 0.05591
  learning_rate: 0.04592
  n_hidden: 1
  n_networks: 45
  p1: 0.01126
  p2: 0.06398
  sweeps: 1
