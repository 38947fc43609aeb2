# Found by: nsvm reproduce verdict --retune --only fastfood --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 119966
model: nsvm-paper
settings:
  standardize: true
  C: 20.11
  ascent_rate: 0.1565
  epochs: 13
  epsilon: 0.102
  gamma: 0.2352
  hidden_scale: 0.1934
  init_scale: 0.1706
  learning_rate: 0.06252
  n_hidden: 12
  n_networks: 38
  p1: 0.1528
  p2: 0.007842
  sweeps: 21
