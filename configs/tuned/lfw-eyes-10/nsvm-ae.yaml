# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.12727
model: nsvm-ae
settings:
  n_components: 10
  epochs: 18
  init_scale: 0.03123
  learning_rate: 0.0006067
  mixing_rate: 0.0001824
  ridge: 0.02304
  training_ridge: 0.08432
