# Found by: nsvm reproduce verdict --retune --only concrete --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00543391
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 3.708
  ascent_rate: 0.6914
  epochs: 3
  epsilon: 0.06771
  gamma: 0.8258
  hidden_scale: 0.2265
  init_scale: 0.4972
  learning_rate: 0.07644
  n_hidden: 7
  n_networks: 31
  p1: 0.1077
  p2: 0.7832
  standardize: true
  sweeps: 71
