# Found by: nsvm reproduce metaparameters --retune --only baseball --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.023081
model: nsvm-paper
settings:
  standardize: true
  C: 23.8
  ascent_rate: 0.6944
  epochs: 4
  epsilon: 0.1013
  gamma: 0.7885
  hidden_scale: 0.1175
  init_scale: 0.2174
  learning_rate: 0.001752
  n_hidden: 4
  n_networks: 1
  p1: 0.06176
  p2: 0.001894
  sweeps: 60
