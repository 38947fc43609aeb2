# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0221342
model: nsvm-paper
settings:
  C: 87.26
  ascent_rate: 1.293
  epochs: 26
  epsilon: 0.9757
  gamma: 0.2885
  hidden_scale: 0.02111
  init_scale: 1.431
  learning_rate: 0.001032
  n_hidden: 11
  n_networks: 68
  p1: 0.0004026
  p2: 2.054
  standardize: true
  sweeps: 14
