# Found by: nsvm reproduce metaparameters --retune --only electrical --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00640217
model: nsvm-paper
settings:
  standardize: true
  C: 2.726
  ascent_rate: 1.245
  epochs: 9
  epsilon: 0.08565
  gamma: 7.224
  hidden_scale: 0.02912
  init_scale: 0.2278
  learning_rate: 0.09799
  n_hidden: 7
  n_networks: 19
  p1: 0.003003
  p2: 0.5155
  sweeps: 27
