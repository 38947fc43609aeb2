# Found by: nsvm reproduce verdict --retune --only electrical --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00637622
model: nsvm-paper
settings:
  epochs: 0
  C: 41.98
  ascent_rate: 0.1034
  epsilon: 0.1416
  gamma: 3.043
  hidden_scale: 0.1808
  init_scale: 0.4394
  n_hidden: 12
  n_networks: 34
  p1: 0.0001374
  p2: 0.3315
  standardize: true
  sweeps: 20
