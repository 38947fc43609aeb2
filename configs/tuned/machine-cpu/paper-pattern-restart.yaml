# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-pattern-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00630276
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 1.492
  ascent_rate: 0.5773
  epochs: 2
  epsilon: 0.01606
  gamma: 0.7414
  hidden_scale: 0.1973
  init_scale: 2.487
  learning_rate: 0.001944
  n_hidden: 21
  n_networks: 12
  p1: 0.01375
  p2: 0.5111
  standardize: false
  sweeps: 28
