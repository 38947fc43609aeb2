# Found by: nsvm reproduce verdict --retune --only boston --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00565117
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 2.843
  ascent_rate: 1.261
  epochs: 7
  epsilon: 0.0677
  gamma: 1.171
  hidden_scale: 0.09562
  init_scale: 0.8003
  learning_rate: 0.01125
  n_hidden: 18
  n_networks: 32
  p1: 0.2037
  p2: 0.8984
  standardize: true
  sweeps: 311
