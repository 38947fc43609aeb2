# Found by: nsvm reproduce metaparameters --retune --only stock --column search-6 --seed 0
# 12 particles, 12 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000960197
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1382
  epsilon: 0.06479
  hidden_scale: 0.2316
  learning_rate: 0.0427
  n_hidden: 6
  p1: 0.01097
  p2: 0.1534
  C: 40.93
  epochs: 7
  gamma: 5.522
  init_scale: 2.129
  n_networks: 12
  sweeps: 46
