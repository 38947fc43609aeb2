# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.127925
model: dae
settings:
  n_components: 10
  epochs: 486
  init_scale: 0.09127
  l1: 0.0004068
  learning_rate: 2.059
  noise: 0.1452
