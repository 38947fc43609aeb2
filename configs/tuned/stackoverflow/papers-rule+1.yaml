# Found by: nsvm reproduce verdict --retune --only stackoverflow --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.52488e+08
model: nsvm-paper
settings:
  standardize: true
  C: 0.7336
  ascent_rate: 0.7699
  epochs: 117
  epsilon: 0.06459
  gamma: 0.3479
  hidden_scale: 0.14
  init_scale: 0.6823
  learning_rate: 0.07273
  n_hidden: 1
  n_networks: 21
  p1: 0.0003297
  p2: 0.005725
  sweeps: 34
