# Found by: nsvm reproduce metaparameters --retune --only concrete --column search-13 --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00522206
model: nsvm-paper
settings:
  standardize: true
  C: 44.3
  ascent_rate: 0.2901
  epochs: 8
  epsilon: 0.04807
  gamma: 0.7575
  hidden_scale: 0.1497
  init_scale: 0.7178
  learning_rate: 0.001748
  n_hidden: 44
  n_networks: 18
  p1: 0.1179
  p2: 0.6761
  sweeps: 15
