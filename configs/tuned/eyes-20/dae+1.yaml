# Found by: nsvm reproduce table2 --retune --only eyes-20 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.123154
model: dae
settings:
  n_components: 20
  epochs: 150
  init_scale: 0.04243
  l1: 0.0003147
  learning_rate: 3.347
  noise: 0.4572
