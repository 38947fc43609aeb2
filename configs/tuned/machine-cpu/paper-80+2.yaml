# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00669784
model: nsvm-paper
settings:
  C: 545.9
  ascent_rate: 0.5467
  epochs: 8
  epsilon: 0.04165
  gamma: 1.056
  hidden_scale: 0.2944
  init_scale: 0.1999
  learning_rate: 0.02542
  n_hidden: 9
  n_networks: 5
  p1: 0.01416
  p2: 0.4111
  standardize: false
  sweeps: 20
