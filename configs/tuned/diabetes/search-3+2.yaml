# Found by: nsvm reproduce metaparameters --retune --only diabetes --column search-3 --seed 0
# 8 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0286361
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.142
  epochs: 8
  epsilon: 0.04397
  hidden_scale: 0.2497
  init_scale: 0.3295
  learning_rate: 0.05716
  n_hidden: 6
  p1: 0.007314
  p2: 0.111
  sweeps: 10
  C: 776.9
  gamma: 0.1669
  n_networks: 45
