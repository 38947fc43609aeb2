# Found by: nsvm reproduce table2 --retune --only eyes-20 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.120935
model: dae
settings:
  n_components: 20
  epochs: 323
  init_scale: 0.07318
  l1: 0.00273
  learning_rate: 0.7639
  noise: 0.2035
