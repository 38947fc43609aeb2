# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0573681
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.01223
  ascent_rate: 0.5441
  epochs: 243
  epsilon: 0.08376
  hidden_scale: 0.01098
  init_scale: 0.1366
  learning_rate: 0.0001995
  n_hidden: 10
  p1: 0.01062
  sweeps: 10
