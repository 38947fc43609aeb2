# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0254256
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 65.76
  ascent_rate: 0.01358
  epochs: 6
  epsilon: 0.5422
  gamma: 11.27
  hidden_scale: 0.1459
  init_scale: 0.2467
  learning_rate: 0.02309
  n_hidden: 5
  n_networks: 24
  p1: 0.09977
  p2: 0.03262
  standardize: true
  sweeps: 168
