# Found by: nsvm reproduce verdict --retune --only concrete --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00488955
model: nsvm-paper
settings:
  C: 344.7
  ascent_rate: 0.2351
  epochs: 2
  epsilon: 0.02203
  gamma: 0.03472
  hidden_scale: 0.2164
  init_scale: 1.7
  learning_rate: 0.02493
  n_hidden: 16
  n_networks: 45
  p1: 0.05009
  p2: 0.0367
  standardize: true
  sweeps: 59
