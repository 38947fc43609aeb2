# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0270518
model: nsvm-paper
settings:
  restart: true
  C: 1.669
  ascent_rate: 0.0181
  epochs: 1
  epsilon: 0.003907
  gamma: 8.041
  hidden_scale: 0.07489
  init_scale: 0.7956
  learning_rate: 0.002526
  n_hidden: 12
  n_networks: 8
  p1: 0.003408
  p2: 0.005273
  standardize: false
  sweeps: 113
