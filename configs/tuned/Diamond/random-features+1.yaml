# Found by: nsvm reproduce verdict --retune --only Diamond --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 178804
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 610.3
  ascent_rate: 0.8489
  epsilon: 0.003747
  gamma: 0.805
  hidden_scale: 0.1994
  init_scale: 0.4004
  n_hidden: 35
  n_networks: 32
  p1: 0.0004144
  p2: 1.806
  sweeps: 981
