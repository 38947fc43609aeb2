# Found by: nsvm reproduce verdict --retune --only baseball --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233886
model: nsvm-paper
settings:
  restart: true
  C: 0.669
  ascent_rate: 0.1378
  epochs: 5
  epsilon: 0.005272
  gamma: 0.8645
  hidden_scale: 0.03742
  init_scale: 0.1913
  learning_rate: 0.3025
  n_hidden: 7
  n_networks: 42
  p1: 0.01859
  p2: 0.003867
  standardize: true
  sweeps: 6
