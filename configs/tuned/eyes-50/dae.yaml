# Found by: nsvm reproduce table2 --retune --only eyes-50 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0960124
model: dae
settings:
  n_components: 50
  epochs: 651
  init_scale: 0.08657
  l1: 0.00135
  learning_rate: 3.141
  noise: 0.1103
