# Found by: nsvm reproduce metaparameters --retune --only baseball --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0216826
model: nsvm-paper
settings:
  standardize: true
  C: 8.045
  ascent_rate: 0.1052
  epochs: 3
  epsilon: 0.06191
  gamma: 0.5165
  hidden_scale: 0.07641
  init_scale: 0.3741
  learning_rate: 0.02718
  n_hidden: 16
  n_networks: 2
  p1: 0.00242
  p2: 0.244
  sweeps: 4
