# Found by: nsvm reproduce verdict --retune --only concrete --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00535549
model: nsvm-paper
settings:
  backprop: pattern
  C: 4.751
  ascent_rate: 0.3933
  epochs: 11
  epsilon: 0.02742
  gamma: 2.237
  hidden_scale: 0.2963
  init_scale: 0.3612
  learning_rate: 0.003022
  n_hidden: 8
  n_networks: 13
  p1: 0.1658
  p2: 0.6326
  standardize: false
  sweeps: 29
