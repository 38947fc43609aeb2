# Found by: nsvm reproduce verdict --retune --only electrical --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00644847
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 3.771
  ascent_rate: 0.05834
  epochs: 10
  epsilon: 0.0262
  gamma: 1.838
  hidden_scale: 0.3638
  init_scale: 0.2194
  learning_rate: 0.1199
  n_hidden: 6
  n_networks: 2
  p1: 0.0333
  p2: 0.06097
  standardize: false
  sweeps: 58
