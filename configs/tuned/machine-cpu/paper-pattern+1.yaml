# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00602767
model: nsvm-paper
settings:
  backprop: pattern
  C: 1.118
  ascent_rate: 0.6813
  epochs: 8
  epsilon: 0.004843
  gamma: 0.151
  hidden_scale: 0.3951
  init_scale: 2.503
  learning_rate: 0.07434
  n_hidden: 8
  n_networks: 16
  p1: 0.08297
  p2: 0.1885
  standardize: false
  sweeps: 31
