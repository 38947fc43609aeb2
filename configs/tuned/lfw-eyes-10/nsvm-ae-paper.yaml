# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-paper --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.130186
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.007916
  ascent_rate: 0.4075
  epochs: 124
  epsilon: 0.038
  hidden_scale: 0.01275
  init_scale: 0.6706
  learning_rate: 0.0003479
  p1: 0.04286
