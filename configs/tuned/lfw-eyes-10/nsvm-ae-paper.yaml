# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.127883
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.002634
  ascent_rate: 0.8894
  epochs: 214
  epsilon: 0.3304
  hidden_scale: 0.002032
  init_scale: 0.7352
  learning_rate: 4.095e-05
  n_hidden: 4
  p1: 0.05001
  sweeps: 3
