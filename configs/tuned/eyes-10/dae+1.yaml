# Found by: nsvm reproduce table2 --retune --only eyes-10 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.14257
model: dae
settings:
  n_components: 10
  epochs: 124
  init_scale: 0.06405
  l1: 0.004214
  learning_rate: 0.3043
  noise: 0.1697
