# Found by: nsvm reproduce metaparameters --retune --only boston --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00565781
model: nsvm-paper
settings:
  standardize: true
  C: 2.365
  ascent_rate: 0.7039
  epochs: 13
  epsilon: 0.04443
  gamma: 9.06
  hidden_scale: 0.0705
  init_scale: 0.3669
  learning_rate: 0.003161
  n_hidden: 3
  n_networks: 36
  p1: 0.04774
  p2: 0.3367
  sweeps: 9
