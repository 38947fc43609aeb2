# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00576804
model: nsvm-paper
settings:
  epochs: 0
  C: 3.731
  ascent_rate: 0.4652
  epsilon: 0.009053
  gamma: 0.3947
  hidden_scale: 1.317
  init_scale: 0.2379
  n_hidden: 25
  n_networks: 42
  p1: 0.00205
  p2: 2.272
  standardize: false
  sweeps: 210
