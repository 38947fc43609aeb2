# Found by: nsvm reproduce metaparameters --retune --only stock --column search-3 --seed 0
# 8 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00100786
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1382
  epsilon: 0.06479
  hidden_scale: 0.2316
  init_scale: 0.3898
  learning_rate: 0.0427
  n_hidden: 6
  n_networks: 15
  p1: 0.01097
  p2: 0.1534
  sweeps: 9
  C: 29.69
  epochs: 18
  gamma: 49.41
