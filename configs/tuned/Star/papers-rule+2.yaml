# Found by: nsvm reproduce verdict --retune --only Star --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2047.8
model: nsvm-paper
settings:
  standardize: true
  C: 0.5205
  ascent_rate: 0.2564
  epochs: 11
  epsilon: 0.05541
  gamma: 0.1548
  hidden_scale: 0.03504
  init_scale: 0.8217
  learning_rate: 1.615
  n_hidden: 31
  n_networks: 13
  p1: 0.1606
  p2: 1.848
  sweeps: 8
