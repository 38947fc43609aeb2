# Found by: nsvm reproduce table2 --retune --only eyes-50 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0960279
model: dae
settings:
  n_components: 50
  epochs: 459
  init_scale: 0.05259
  l1: 0.0007596
  learning_rate: 3.366
  noise: 0.01452
