# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-paper --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.139928
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.001611
  ascent_rate: 1.28
  epochs: 278
  epsilon: 0.1447
  hidden_scale: 0.001204
  init_scale: 0.1167
  learning_rate: 6.2e-05
  p1: 0.08593
