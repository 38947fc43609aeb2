# Found by: nsvm reproduce verdict --retune --only boston --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00561971
model: nsvm-paper
settings:
  restart: true
  C: 0.7218
  ascent_rate: 0.03283
  epochs: 2
  epsilon: 0.01099
  gamma: 4.029
  hidden_scale: 0.182
  init_scale: 0.2084
  learning_rate: 0.1185
  n_hidden: 24
  n_networks: 25
  p1: 0.2757
  p2: 0.001292
  standardize: false
  sweeps: 205
