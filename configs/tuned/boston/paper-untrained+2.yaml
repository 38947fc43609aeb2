# Found by: nsvm reproduce verdict --retune --only boston --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00564169
model: nsvm-paper
settings:
  epochs: 0
  C: 10.08
  ascent_rate: 0.07373
  epsilon: 0.008042
  gamma: 0.1905
  hidden_scale: 0.4005
  init_scale: 0.6469
  n_hidden: 28
  n_networks: 20
  p1: 0.07653
  p2: 0.006384
  standardize: true
  sweeps: 194
