# Found by: nsvm reproduce verdict --retune --only Workinghours --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 650040
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 491.5
  ascent_rate: 0.05984
  epsilon: 0.05119
  gamma: 4.91
  hidden_scale: 0.1132
  init_scale: 0.442
  n_hidden: 27
  n_networks: 21
  p1: 0.01489
  p2: 0.4047
  sweeps: 22
