# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00667044
model: nsvm-paper
settings:
  standardize: true
  C: 289.6
  ascent_rate: 0.2228
  epochs: 23
  epsilon: 0.004828
  gamma: 0.2245
  hidden_scale: 1.294
  init_scale: 0.6957
  learning_rate: 0.07845
  n_hidden: 1
  n_networks: 11
  p1: 0.002771
  p2: 0.07545
  sweeps: 3
