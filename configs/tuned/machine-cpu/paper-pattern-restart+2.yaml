# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00662444
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 2.998
  ascent_rate: 0.643
  epochs: 6
  epsilon: 0.04319
  gamma: 0.7249
  hidden_scale: 0.05811
  init_scale: 0.6411
  learning_rate: 0.06166
  n_hidden: 16
  n_networks: 28
  p1: 0.007629
  p2: 0.6824
  standardize: false
  sweeps: 39
