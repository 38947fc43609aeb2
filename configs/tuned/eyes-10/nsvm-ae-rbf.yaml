# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.138255
model: nsvm-ae-rbf
settings:
  n_components: 10
  epochs: 19
  gamma: 1.066
  hidden_scale: 1.169
  init_scale: 0.06744
  learning_rate: 0.01997
  mixing_rate: 0.0006633
  n_hidden: 12
  ridge: 0.6309
  training_ridge: 0.113
