# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0571864
model: dae
settings:
  n_components: 50
  epochs: 733
  init_scale: 0.2105
  l1: 3.113e-05
  learning_rate: 3.313
  noise: 0.06831
