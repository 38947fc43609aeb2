# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00648424
model: nsvm-paper
settings:
  C: 2.734
  ascent_rate: 0.02491
  epochs: 1
  epsilon: 0.01119
  gamma: 3.545
  hidden_scale: 0.4191
  init_scale: 0.3304
  learning_rate: 0.04067
  n_hidden: 15
  n_networks: 11
  p1: 0.8615
  p2: 0.2747
  standardize: false
  sweeps: 88
