# Found by: nsvm reproduce verdict --retune --only concrete --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00664841
model: nsvm-paper
settings:
  C: 3.0
  ascent_rate: 0.5
  epochs: 20
  epsilon: 0.05
  gamma: 1.0
  hidden_scale: 0.3
  init_scale: 0.5
  learning_rate: 0.1
  n_hidden: 8
  n_networks: 12
  p1: 0.05
  p2: 0.5
  standardize: true
  sweeps: 10
