# Found by: nsvm reproduce metaparameters --retune --only baseball --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0263869
model: nsvm-paper
settings:
  standardize: true
  C: 906.0
  ascent_rate: 0.3952
  epochs: 2
  epsilon: 0.003114
  gamma: 12.81
  hidden_scale: 0.8211
  init_scale: 0.2536
  learning_rate: 0.5254
  n_hidden: 1
  n_networks: 1
  p1: 0.0007447
  p2: 0.001511
  sweeps: 7
