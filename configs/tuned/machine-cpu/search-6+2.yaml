# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column search-6 --seed 0
# 12 particles, 12 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00665145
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
  C: 294.5
  epochs: 1
  gamma: 0.3152
  init_scale: 1.086
  n_networks: 7
  sweeps: 40
