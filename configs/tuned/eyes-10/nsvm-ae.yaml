# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.142009
model: nsvm-ae
settings:
  n_components: 10
  epochs: 4
  init_scale: 0.003222
  learning_rate: 0.008275
  mixing_rate: 0.0001853
  ridge: 0.002368
  training_ridge: 2.99
