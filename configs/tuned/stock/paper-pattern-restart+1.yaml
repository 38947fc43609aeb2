# Found by: nsvm reproduce verdict --retune --only stock --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000908665
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 0.9076
  ascent_rate: 1.211
  epochs: 11
  epsilon: 0.008541
  gamma: 31.48
  hidden_scale: 0.04183
  init_scale: 2.959
  learning_rate: 0.003853
  n_hidden: 25
  n_networks: 11
  p1: 0.001805
  p2: 0.04823
  standardize: false
  sweeps: 52
