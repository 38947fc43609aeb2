# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0573227
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.01339
  ascent_rate: 0.825
  epochs: 261
  epsilon: 0.06798
  hidden_scale: 0.003583
  init_scale: 0.3495
  learning_rate: 8.362e-05
  n_hidden: 4
  p1: 0.03244
  sweeps: 10
