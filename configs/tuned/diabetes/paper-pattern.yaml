# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0249188
model: nsvm-paper
settings:
  backprop: pattern
  C: 1.749
  ascent_rate: 0.1266
  epochs: 5
  epsilon: 0.1496
  gamma: 2.132
  hidden_scale: 0.1746
  init_scale: 0.4122
  learning_rate: 0.003626
  n_hidden: 20
  n_networks: 36
  p1: 0.02637
  p2: 0.001518
  standardize: false
  sweeps: 27
