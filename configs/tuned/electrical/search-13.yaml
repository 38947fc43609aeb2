# Found by: nsvm reproduce metaparameters --retune --only electrical --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00640642
model: nsvm-paper
settings:
  standardize: true
  C: 29.61
  ascent_rate: 1.354
  epochs: 6
  epsilon: 0.03176
  gamma: 0.3231
  hidden_scale: 0.1398
  init_scale: 0.5602
  learning_rate: 0.01061
  n_hidden: 7
  n_networks: 6
  p1: 0.07629
  p2: 0.07006
  sweeps: 23
