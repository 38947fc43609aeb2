# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0940651
model: dae
settings:
  n_components: 20
  epochs: 780
  init_scale: 0.04561
  l1: 0.005657
  learning_rate: 1.552
  noise: 0.0551
