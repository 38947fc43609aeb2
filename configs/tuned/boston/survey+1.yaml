# Found by: nsvm reproduce metaparameters --retune --only boston --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00592264
model: nsvm-paper
settings:
  standardize: true
  C: 8.36
  ascent_rate: 0.1149
  epochs: 24
  epsilon: 0.01443
  gamma: 1.161
  hidden_scale: 0.1962
  init_scale: 1.141
  learning_rate: 0.00293
  n_hidden: 19
  n_networks: 8
  p1: 0.06554
  p2: 0.332
  sweeps: 6
