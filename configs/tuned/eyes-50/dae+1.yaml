# Found by: nsvm reproduce table2 --retune --only eyes-50 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0987421
model: dae
settings:
  n_components: 50
  epochs: 542
  init_scale: 0.05839
  l1: 0.0001086
  learning_rate: 2.258
  noise: 0.0996
