# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.121148
model: nsvm-ae
settings:
  n_components: 20
  epochs: 29
  init_scale: 0.2849
  learning_rate: 0.003269
  mixing_rate: 0.0003675
  ridge: 0.0002975
  training_ridge: 0.06644
