# Found by: nsvm reproduce table2 --retune --only eyes-20 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.122147
model: dae
settings:
  n_components: 20
  epochs: 737
  init_scale: 0.06976
  l1: 1.915e-05
  learning_rate: 0.3936
  noise: 0.01196
