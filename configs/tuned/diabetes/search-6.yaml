# Found by: nsvm reproduce metaparameters --retune --only diabetes --column search-6 --seed 0
# 12 particles, 12 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0278355
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.142
  epsilon: 0.04397
  hidden_scale: 0.2497
  learning_rate: 0.05716
  n_hidden: 6
  p1: 0.007314
  p2: 0.111
  C: 108.2
  epochs: 1
  gamma: 0.4535
  init_scale: 0.6187
  n_networks: 13
  sweeps: 17
