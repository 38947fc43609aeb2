# Found by: nsvm reproduce verdict --retune --only Diamond --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 257899
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 26.22
  ascent_rate: 0.1054
  epsilon: 0.005272
  gamma: 7.646
  hidden_scale: 0.08204
  init_scale: 0.4442
  n_hidden: 22
  n_networks: 32
  p1: 0.004864
  p2: 0.003384
  sweeps: 961
