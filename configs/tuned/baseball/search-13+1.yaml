# Found by: nsvm reproduce metaparameters --retune --only baseball --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232671
model: nsvm-paper
settings:
  standardize: true
  C: 8.261
  ascent_rate: 0.2174
  epochs: 7
  epsilon: 0.3148
  gamma: 0.08271
  hidden_scale: 0.07849
  init_scale: 0.4641
  learning_rate: 0.0145
  n_hidden: 5
  n_networks: 24
  p1: 0.002065
  p2: 0.1083
  sweeps: 1
