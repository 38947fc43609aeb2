# Found by: nsvm reproduce verdict --retune --only Workinghours --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 658472
model: nsvm-paper
settings:
  standardize: true
  C: 2.149
  ascent_rate: 0.01677
  epochs: 1
  epsilon: 0.1017
  gamma: 7.778
  hidden_scale: 0.04469
  init_scale: 0.8736
  learning_rate: 2.201
  n_hidden: 33
  n_networks: 43
  p1: 0.00845
  p2: 0.003133
  sweeps: 4
