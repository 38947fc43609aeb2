# Found by: nsvm reproduce verdict --retune --only Workinghours --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 663639
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 297.5
  ascent_rate: 0.03223
  epsilon: 0.08663
  gamma: 0.3796
  hidden_scale: 0.3275
  init_scale: 0.3026
  n_hidden: 8
  n_networks: 42
  p1: 0.005438
  p2: 0.1704
  sweeps: 93
