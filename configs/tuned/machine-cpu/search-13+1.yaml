# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column search-13 --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00666361
model: nsvm-paper
settings:
  standardize: true
  C: 653.6
  ascent_rate: 0.1372
  epochs: 1
  epsilon: 0.1392
  gamma: 1.066
  hidden_scale: 2.687
  init_scale: 0.06814
  learning_rate: 0.00341
  n_hidden: 42
  n_networks: 24
  p1: 0.0001196
  p2: 0.3796
  sweeps: 91
