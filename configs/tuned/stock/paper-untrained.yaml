# Found by: nsvm reproduce verdict --retune --only stock --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000784137
model: nsvm-paper
settings:
  epochs: 0
  C: 909.8
  ascent_rate: 0.08691
  epsilon: 0.005681
  gamma: 45.07
  hidden_scale: 2.882
  init_scale: 0.05129
  n_hidden: 29
  n_networks: 46
  p1: 0.000104
  p2: 0.001971
  standardize: false
  sweeps: 929
