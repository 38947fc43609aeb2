# Found by: nsvm reproduce metaparameters --retune --only concrete --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00459583
model: nsvm-paper
settings:
  standardize: true
  C: 114.3
  ascent_rate: 1.12
  epochs: 8
  epsilon: 0.2495
  gamma: 1.886
  hidden_scale: 0.3431
  init_scale: 0.1294
  learning_rate: 0.006428
  n_hidden: 12
  n_networks: 21
  p1: 0.003387
  p2: 0.9413
  sweeps: 10
