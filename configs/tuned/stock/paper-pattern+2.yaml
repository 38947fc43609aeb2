# Found by: nsvm reproduce verdict --retune --only stock --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0008552
model: nsvm-paper
settings:
  backprop: pattern
  C: 0.5974
  ascent_rate: 0.4441
  epochs: 59
  epsilon: 0.004824
  gamma: 3.477
  hidden_scale: 0.05474
  init_scale: 2.078
  learning_rate: 0.09508
  n_hidden: 18
  n_networks: 11
  p1: 0.000165
  p2: 0.06111
  standardize: false
  sweeps: 48
