# Found by: nsvm reproduce verdict --retune --only baseball --column paper-pattern-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0230326
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 2.96
  ascent_rate: 0.7995
  epochs: 10
  epsilon: 0.05673
  gamma: 3.056
  hidden_scale: 0.04974
  init_scale: 0.4102
  learning_rate: 0.001858
  n_hidden: 4
  n_networks: 1
  p1: 0.003803
  p2: 0.003214
  standardize: true
  sweeps: 95
