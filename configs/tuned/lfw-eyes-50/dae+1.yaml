# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0571645
model: dae
settings:
  n_components: 50
  epochs: 760
  init_scale: 0.08225
  l1: 9.7e-05
  learning_rate: 2.446
  noise: 0.02635
