# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.093941
model: dae
settings:
  n_components: 20
  epochs: 532
  init_scale: 0.04433
  l1: 0.0005365
  learning_rate: 2.296
  noise: 0.09093
