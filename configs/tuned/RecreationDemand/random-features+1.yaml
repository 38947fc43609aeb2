# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 21.4026
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 9.254
  ascent_rate: 0.08699
  epsilon: 0.1667
  gamma: 4.934
  hidden_scale: 1.031
  init_scale: 0.8773
  n_hidden: 13
  n_networks: 14
  p1: 0.001135
  p2: 0.08103
  sweeps: 95
