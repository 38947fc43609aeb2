# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.129008
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.03643
  ascent_rate: 0.5091
  epochs: 163
  epsilon: 0.005882
  hidden_scale: 0.01768
  init_scale: 0.1071
  learning_rate: 4.641e-05
  n_hidden: 10
  p1: 0.003341
  sweeps: 10
