# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0263848
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 33.64
  ascent_rate: 0.1432
  epochs: 2
  epsilon: 0.08175
  gamma: 2.974
  hidden_scale: 0.2729
  init_scale: 0.1708
  learning_rate: 0.001378
  n_hidden: 2
  n_networks: 32
  p1: 0.03191
  p2: 0.005102
  standardize: false
  sweeps: 60
