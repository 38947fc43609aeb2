# Found by: nsvm reproduce metaparameters --retune --only diabetes --column search-13 --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0245457
model: nsvm-paper
settings:
  standardize: true
  C: 6.681
  ascent_rate: 0.0682
  epochs: 18
  epsilon: 0.675
  gamma: 1.208
  hidden_scale: 0.2985
  init_scale: 0.2118
  learning_rate: 0.0068
  n_hidden: 2
  n_networks: 38
  p1: 0.004282
  p2: 0.01471
  sweeps: 32
