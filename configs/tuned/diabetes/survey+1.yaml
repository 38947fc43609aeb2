# Found by: nsvm reproduce metaparameters --retune --only diabetes --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0231178
model: nsvm-paper
settings:
  standardize: true
  C: 0.3624
  ascent_rate: 0.1633
  epochs: 11
  epsilon: 0.1088
  gamma: 0.974
  hidden_scale: 0.329
  init_scale: 0.704
  learning_rate: 0.9147
  n_hidden: 39
  n_networks: 1
  p1: 0.05564
  p2: 0.0436
  sweeps: 43
