# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0946427
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.009363
  ascent_rate: 0.5301
  epochs: 161
  epsilon: 0.1616
  hidden_scale: 0.006881
  init_scale: 0.9732
  learning_rate: 9.738e-05
  n_hidden: 8
  p1: 0.03127
  sweeps: 7
