# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00563294
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 31.53
  ascent_rate: 0.1314
  epochs: 3
  epsilon: 0.03164
  gamma: 0.5039
  hidden_scale: 0.1474
  init_scale: 0.1719
  learning_rate: 0.6029
  n_hidden: 25
  n_networks: 31
  p1: 0.04651
  p2: 1.794
  standardize: false
  sweeps: 210
