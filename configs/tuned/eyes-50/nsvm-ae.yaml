# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0961165
model: nsvm-ae
settings:
  n_components: 50
  epochs: 39
  init_scale: 0.06947
  learning_rate: 0.0002435
  mixing_rate: 0.002754
  ridge: 3.908e-05
  training_ridge: 0.03001
