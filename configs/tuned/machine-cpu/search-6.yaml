# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column search-6 --seed 0
# 12 particles, 12 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00779593
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1241
  epsilon: 0.05508
  hidden_scale: 0.2543
  learning_rate: 0.06442
  n_hidden: 6
  p1: 0.006713
  p2: 0.1108
  C: 3.466
  epochs: 13
  gamma: 0.4919
  init_scale: 0.1126
  n_networks: 5
  sweeps: 15
