# Found by: nsvm reproduce verdict --retune --only baseball --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234405
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 12.2
  ascent_rate: 0.06636
  epochs: 15
  epsilon: 0.00432
  gamma: 0.4088
  hidden_scale: 0.02475
  init_scale: 0.1383
  learning_rate: 0.006515
  n_hidden: 8
  n_networks: 34
  p1: 0.001579
  p2: 0.006438
  standardize: false
  sweeps: 30
