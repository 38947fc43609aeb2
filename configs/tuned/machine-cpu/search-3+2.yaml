# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column search-3 --seed 0
# 8 particles, 8 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00728263
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1241
  epochs: 8
  epsilon: 0.05508
  hidden_scale: 0.2543
  init_scale: 0.3437
  learning_rate: 0.06442
  n_hidden: 6
  p1: 0.006713
  p2: 0.1108
  sweeps: 9
  C: 353.2
  gamma: 0.2556
  n_networks: 32
