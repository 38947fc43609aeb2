# Found by: nsvm reproduce table2 --retune --only eyes-50 --column dae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0961894
model: dae
settings:
  n_components: 50
  epochs: 388
  init_scale: 0.2587
  l1: 0.0002047
  learning_rate: 3.124
  noise: 0.1606
