# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00608738
model: nsvm-paper
settings:
  epochs: 0
  C: 4.19
  ascent_rate: 0.05551
  epsilon: 0.011
  gamma: 1.019
  hidden_scale: 1.224
  init_scale: 0.2049
  n_hidden: 13
  n_networks: 27
  p1: 0.006928
  p2: 0.5316
  standardize: false
  sweeps: 165
