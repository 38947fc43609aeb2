# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column dae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0572229
model: dae
settings:
  n_components: 50
  epochs: 384
  init_scale: 0.1708
  l1: 6.75e-05
  learning_rate: 3.192
  noise: 0.0489
