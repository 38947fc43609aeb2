# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column search-13 --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00694527
model: nsvm-paper
settings:
  standardize: true
  C: 143.5
  ascent_rate: 0.2063
  epochs: 2
  epsilon: 0.02108
  gamma: 0.2766
  hidden_scale: 0.1539
  init_scale: 0.3733
  learning_rate: 0.003243
  n_hidden: 7
  n_networks: 38
  p1: 0.1599
  p2: 0.2133
  sweeps: 88
