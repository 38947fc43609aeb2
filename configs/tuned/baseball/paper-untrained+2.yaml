# Found by: nsvm reproduce verdict --retune --only baseball --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.023167
model: nsvm-paper
settings:
  epochs: 0
  C: 4.045
  ascent_rate: 0.16
  epsilon: 0.08669
  gamma: 0.3348
  hidden_scale: 0.03429
  init_scale: 1.557
  n_hidden: 2
  n_networks: 9
  p1: 0.0004267
  p2: 0.02989
  standardize: true
  sweeps: 23
