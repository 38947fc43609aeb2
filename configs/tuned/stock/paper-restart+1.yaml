# Found by: nsvm reproduce verdict --retune --only stock --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000902505
model: nsvm-paper
settings:
  restart: true
  C: 0.6551
  ascent_rate: 1.011
  epochs: 12
  epsilon: 0.004999
  gamma: 46.71
  hidden_scale: 0.03603
  init_scale: 2.909
  learning_rate: 0.004198
  n_hidden: 18
  n_networks: 10
  p1: 0.002462
  p2: 0.07209
  standardize: false
  sweeps: 82
