# Found by: nsvm reproduce verdict --retune --only babies --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 221.057
model: nsvm-paper
settings:
  standardize: true
  C: 7.523
  ascent_rate: 0.03476
  epochs: 1
  epsilon: 0.1717
  gamma: 4.679
  hidden_scale: 0.06003
  init_scale: 0.672
  learning_rate: 0.283
  n_hidden: 6
  n_networks: 15
  p1: 0.08522
  p2: 0.006185
  sweeps: 25
