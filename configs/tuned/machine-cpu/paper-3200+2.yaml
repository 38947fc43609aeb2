# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00607807
model: nsvm-paper
settings:
  C: 17.39
  ascent_rate: 0.05699
  epochs: 2
  epsilon: 0.004926
  gamma: 27.43
  hidden_scale: 0.2763
  init_scale: 0.07997
  learning_rate: 0.001279
  n_hidden: 6
  n_networks: 24
  p1: 0.9353
  p2: 0.3304
  standardize: false
  sweeps: 64
