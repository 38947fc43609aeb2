# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column dae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.127231
model: dae
settings:
  n_components: 10
  epochs: 314
  init_scale: 0.5692
  l1: 0.0008299
  learning_rate: 3.642
  noise: 0.1849
