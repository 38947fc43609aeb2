# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0946967
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.01738
  ascent_rate: 1.386
  epochs: 204
  epsilon: 0.1692
  hidden_scale: 0.01376
  init_scale: 0.145
  learning_rate: 7.435e-05
  n_hidden: 14
  p1: 0.05059
  sweeps: 9
