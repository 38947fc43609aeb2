# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.05727
model: dae
settings:
  n_components: 50
  epochs: 790
  init_scale: 0.07676
  l1: 0.0001225
  learning_rate: 2.452
  noise: 0.06781
