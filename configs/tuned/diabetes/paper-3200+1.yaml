# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0215141
model: nsvm-paper
settings:
  C: 113.2
  ascent_rate: 0.2277
  epochs: 38
  epsilon: 0.952
  gamma: 0.6657
  hidden_scale: 0.05202
  init_scale: 0.57
  learning_rate: 0.001278
  n_hidden: 6
  n_networks: 56
  p1: 0.01656
  p2: 0.03477
  standardize: true
  sweeps: 115
