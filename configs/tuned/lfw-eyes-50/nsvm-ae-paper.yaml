# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-paper --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.059048
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.005028
  ascent_rate: 0.311
  epochs: 214
  epsilon: 0.03374
  hidden_scale: 0.004405
  init_scale: 0.2764
  learning_rate: 0.0002335
  p1: 0.05998
