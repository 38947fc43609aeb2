# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-random --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.141669
model: nsvm-ae
settings:
  init: random
  n_components: 10
  epochs: 190
  hidden_scale: 0.002587
  init_scale: 1.776
  learning_rate: 0.0001226
  p1: 0.01738
  training_ridge: 0.08472
