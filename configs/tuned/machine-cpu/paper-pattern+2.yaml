# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00606863
model: nsvm-paper
settings:
  backprop: pattern
  C: 0.6386
  ascent_rate: 0.1512
  epochs: 29
  epsilon: 0.02876
  gamma: 0.4292
  hidden_scale: 0.2237
  init_scale: 0.8486
  learning_rate: 0.2823
  n_hidden: 9
  n_networks: 13
  p1: 0.03417
  p2: 0.8077
  standardize: false
  sweeps: 36
