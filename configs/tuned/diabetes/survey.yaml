# Found by: nsvm reproduce metaparameters --retune --only diabetes --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0189956
model: nsvm-paper
settings:
  standardize: true
  C: 206.8
  ascent_rate: 0.01849
  epochs: 15
  epsilon: 0.02367
  gamma: 10.42
  hidden_scale: 0.05478
  init_scale: 2.697
  learning_rate: 0.1275
  n_hidden: 16
  n_networks: 13
  p1: 0.001243
  p2: 0.6414
  sweeps: 3
