# Found by: nsvm reproduce verdict --retune --only concrete --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00525745
model: nsvm-paper
settings:
  restart: true
  C: 4.225
  ascent_rate: 0.5662
  epochs: 5
  epsilon: 0.0751
  gamma: 0.9189
  hidden_scale: 0.3023
  init_scale: 0.2654
  learning_rate: 0.09589
  n_hidden: 7
  n_networks: 46
  p1: 0.1554
  p2: 0.6367
  standardize: true
  sweeps: 29
