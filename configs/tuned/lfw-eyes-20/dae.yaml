# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0942078
model: dae
settings:
  n_components: 20
  epochs: 793
  init_scale: 0.03876
  l1: 0.005232
  learning_rate: 2.666
  noise: 0.09247
