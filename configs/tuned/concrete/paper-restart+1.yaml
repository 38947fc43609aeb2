# Found by: nsvm reproduce verdict --retune --only concrete --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00528611
model: nsvm-paper
settings:
  restart: true
  C: 8.085
  ascent_rate: 0.6962
  epochs: 3
  epsilon: 0.005093
  gamma: 0.1506
  hidden_scale: 0.2387
  init_scale: 0.8597
  learning_rate: 0.02581
  n_hidden: 5
  n_networks: 43
  p1: 0.03803
  p2: 0.4073
  standardize: true
  sweeps: 46
