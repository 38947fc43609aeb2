# Found by: nsvm reproduce verdict --retune --only baseball --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0230242
model: nsvm-paper
settings:
  epochs: 0
  C: 7.234
  ascent_rate: 0.2543
  epsilon: 0.007957
  gamma: 0.02541
  hidden_scale: 0.2191
  init_scale: 0.3411
  n_hidden: 14
  n_networks: 12
  p1: 0.0001756
  p2: 0.03638
  standardize: false
  sweeps: 145
