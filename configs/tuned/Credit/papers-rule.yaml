# Found by: nsvm reproduce verdict --retune --only Credit --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 551.624
model: nsvm-paper
settings:
  standardize: true
  C: 5.263
  ascent_rate: 0.1976
  epochs: 105
  epsilon: 0.02987
  gamma: 6.225
  hidden_scale: 0.02941
  init_scale: 0.05179
  learning_rate: 0.02218
  n_hidden: 10
  n_networks: 14
  p1: 0.0607
  p2: 0.006999
  sweeps: 11
