# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0226526
model: nsvm-paper
settings:
  C: 5.573
  ascent_rate: 0.9544
  epochs: 3
  epsilon: 0.1831
  gamma: 8.234
  hidden_scale: 0.06376
  init_scale: 0.2141
  learning_rate: 0.00519
  n_hidden: 1
  n_networks: 133
  p1: 0.02735
  p2: 0.005819
  standardize: false
  sweeps: 400
