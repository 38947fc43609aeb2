# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0577059
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.01183
  ascent_rate: 0.5057
  epochs: 271
  epsilon: 0.05844
  hidden_scale: 0.02066
  init_scale: 0.2508
  learning_rate: 0.0002995
  n_hidden: 15
  p1: 0.06521
  sweeps: 10
