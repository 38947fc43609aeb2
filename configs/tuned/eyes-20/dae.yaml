# Found by: nsvm reproduce table2 --retune --only eyes-20 --column dae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.120984
model: dae
settings:
  n_components: 20
  epochs: 98
  init_scale: 0.03649
  l1: 7.697e-05
  learning_rate: 1.335
  noise: 0.07142
