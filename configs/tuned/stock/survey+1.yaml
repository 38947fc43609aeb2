# Found by: nsvm reproduce metaparameters --retune --only stock --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.000963543
model: nsvm-paper
settings:
  standardize: true
  C: 962.4
  ascent_rate: 0.02438
  epochs: 10
  epsilon: 0.003895
  gamma: 21.31
  hidden_scale: 0.7775
  init_scale: 0.2182
  learning_rate: 0.2538
  n_hidden: 6
  n_networks: 42
  p1: 0.01434
  p2: 0.03259
  sweeps: 55
