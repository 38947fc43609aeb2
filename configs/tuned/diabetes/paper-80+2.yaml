# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0274856
model: nsvm-paper
settings:
  C: 4.478
  ascent_rate: 0.2815
  epochs: 3
  epsilon: 0.9545
  gamma: 3.724
  hidden_scale: 0.1723
  init_scale: 0.5978
  learning_rate: 0.01925
  n_hidden: 1
  n_networks: 15
  p1: 0.07258
  p2: 0.09543
  standardize: true
  sweeps: 2
