# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.127243
model: dae
settings:
  n_components: 10
  epochs: 775
  init_scale: 0.3876
  l1: 0.003905
  learning_rate: 3.859
  noise: 0.1126
