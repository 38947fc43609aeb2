# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.128334
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.002753
  ascent_rate: 0.615
  epochs: 142
  epsilon: 0.4185
  hidden_scale: 0.001158
  init_scale: 0.2328
  learning_rate: 3.757e-05
  n_hidden: 2
  p1: 0.01189
  sweeps: 9
