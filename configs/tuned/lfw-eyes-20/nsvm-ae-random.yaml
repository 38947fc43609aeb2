# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-random --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0944337
model: nsvm-ae
settings:
  init: random
  n_components: 20
  epochs: 182
  hidden_scale: 0.007554
  init_scale: 0.4699
  learning_rate: 0.0002418
  p1: 0.01609
  training_ridge: 0.4062
