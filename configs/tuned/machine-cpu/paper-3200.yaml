# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.0065956
model: nsvm-paper
settings:
  C: 48.44
  ascent_rate: 0.302
  epochs: 26
  epsilon: 0.07435
  gamma: 0.8719
  hidden_scale: 0.1875
  init_scale: 0.2076
  learning_rate: 0.0098
  n_hidden: 21
  n_networks: 10
  p1: 0.003845
  p2: 1.677
  standardize: false
  sweeps: 10
