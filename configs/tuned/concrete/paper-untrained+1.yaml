# Found by: nsvm reproduce verdict --retune --only concrete --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00521418
model: nsvm-paper
settings:
  epochs: 0
  C: 205.0
  ascent_rate: 0.6955
  epsilon: 0.05829
  gamma: 0.2377
  hidden_scale: 0.3673
  init_scale: 0.3682
  n_hidden: 7
  n_networks: 28
  p1: 0.0002881
  p2: 0.5463
  standardize: true
  sweeps: 394
