# Found by: nsvm reproduce verdict --retune --only Diamond --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 132088
model: nsvm-paper
settings:
  standardize: true
  C: 4.971
  ascent_rate: 0.4308
  epochs: 23
  epsilon: 0.02818
  gamma: 0.6064
  hidden_scale: 0.02437
  init_scale: 0.9403
  learning_rate: 0.01931
  n_hidden: 30
  n_networks: 23
  p1: 0.002788
  p2: 0.08199
  sweeps: 73
