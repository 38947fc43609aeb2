# Found by: nsvm reproduce verdict --retune --only electrical --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00644975
model: nsvm-paper
settings:
  backprop: pattern
  C: 16.28
  ascent_rate: 0.0547
  epochs: 2
  epsilon: 0.04335
  gamma: 4.949
  hidden_scale: 0.2325
  init_scale: 0.3606
  learning_rate: 0.1233
  n_hidden: 18
  n_networks: 12
  p1: 0.06484
  p2: 0.04477
  standardize: true
  sweeps: 14
