# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.12714
model: dae
settings:
  n_components: 10
  epochs: 343
  init_scale: 0.03698
  l1: 4.71e-05
  learning_rate: 0.6859
  noise: 0.1223
