# Found by: nsvm reproduce verdict --retune --only Star --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2020.34
model: nsvm-paper
settings:
  standardize: true
  C: 0.6627
  ascent_rate: 0.3061
  epochs: 6
  epsilon: 0.01736
  gamma: 25.94
  hidden_scale: 0.06311
  init_scale: 0.2349
  learning_rate: 0.073
  n_hidden: 21
  n_networks: 46
  p1: 0.1193
  p2: 0.6798
  sweeps: 49
