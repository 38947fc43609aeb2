# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0572962
model: nsvm-ae
settings:
  n_components: 50
  epochs: 35
  init_scale: 0.007449
  learning_rate: 0.001534
  mixing_rate: 0.000327
  ridge: 0.0001646
  training_ridge: 0.03392
