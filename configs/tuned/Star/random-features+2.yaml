# Found by: nsvm reproduce verdict --retune --only Star --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2059.41
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 30.96
  ascent_rate: 0.07176
  epsilon: 0.007287
  gamma: 2.419
  hidden_scale: 0.6801
  init_scale: 0.1504
  n_hidden: 33
  n_networks: 48
  p1: 0.0001017
  p2: 0.1649
  sweeps: 97
