# Found by: nsvm reproduce metaparameters --retune --only diabetes --column search-13 --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.026002
model: nsvm-paper
settings:
  standardize: true
  C: 10.83
  ascent_rate: 0.3305
  epochs: 4
  epsilon: 0.5492
  gamma: 0.9795
  hidden_scale: 0.269
  init_scale: 0.7715
  learning_rate: 0.01023
  n_hidden: 12
  n_networks: 4
  p1: 0.1154
  p2: 0.07141
  sweeps: 11
