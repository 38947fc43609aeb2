# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0943401
model: nsvm-ae
settings:
  n_components: 20
  epochs: 33
  init_scale: 0.003957
  learning_rate: 0.003922
  mixing_rate: 0.0002412
  ridge: 0.009366
  training_ridge: 0.03744
