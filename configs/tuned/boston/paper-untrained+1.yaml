# Found by: nsvm reproduce verdict --retune --only boston --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00559263
model: nsvm-paper
settings:
  epochs: 0
  C: 7.957
  ascent_rate: 0.4343
  epsilon: 0.07529
  gamma: 1.169
  hidden_scale: 0.2305
  init_scale: 0.6375
  n_hidden: 22
  n_networks: 13
  p1: 0.002622
  p2: 0.9838
  standardize: true
  sweeps: 109
