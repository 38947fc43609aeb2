# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column dae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0943368
model: dae
settings:
  n_components: 20
  epochs: 252
  init_scale: 0.06121
  l1: 3.595e-05
  learning_rate: 3.491
  noise: 0.1031
