# Found by: nsvm reproduce table2 --retune --only eyes-10 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.141784
model: dae
settings:
  n_components: 10
  epochs: 429
  init_scale: 0.05328
  l1: 0.0004643
  learning_rate: 2.609
  noise: 0.01106
