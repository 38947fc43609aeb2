# Found by: nsvm reproduce verdict --retune --only Workinghours --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 657114
model: nsvm-paper
settings:
  standardize: true
  C: 11.66
  ascent_rate: 0.01601
  epochs: 11
  epsilon: 0.1791
  gamma: 0.1443
  hidden_scale: 0.07332
  init_scale: 1.528
  learning_rate: 0.1356
  n_hidden: 1
  n_networks: 7
  p1: 0.05187
  p2: 0.02216
  sweeps: 8
