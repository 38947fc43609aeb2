# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-random --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0576078
model: nsvm-ae
settings:
  init: random
  n_components: 50
  epochs: 247
  hidden_scale: 0.01315
  init_scale: 0.3587
  learning_rate: 0.0004412
  p1: 0.0158
  training_ridge: 0.3139
