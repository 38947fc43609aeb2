# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00606835
model: nsvm-paper
settings:
  backprop: pattern
  C: 1.036
  ascent_rate: 0.1481
  epochs: 5
  epsilon: 0.01711
  gamma: 0.6669
  hidden_scale: 0.1736
  init_scale: 2.192
  learning_rate: 0.002032
  n_hidden: 21
  n_networks: 12
  p1: 0.009968
  p2: 0.4207
  standardize: false
  sweeps: 8
