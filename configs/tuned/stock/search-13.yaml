# Found by: nsvm reproduce metaparameters --retune --only stock --column search-13 --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000763991
model: nsvm-paper
settings:
  standardize: true
  C: 1.377
  ascent_rate: 1.041
  epochs: 51
  epsilon: 0.03799
  gamma: 18.22
  hidden_scale: 1.969
  init_scale: 0.0627
  learning_rate: 0.4738
  n_hidden: 27
  n_networks: 36
  p1: 0.001072
  p2: 0.002357
  sweeps: 20
