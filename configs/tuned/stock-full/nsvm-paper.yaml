# Found by: nsvm reproduce table1-full --retune --only stock-full --column nsvm-paper --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000560399
model: nsvm-paper
settings:
  C: 36.79
  ascent_rate: 0.3121
  epochs: 15
  epsilon: 0.0414
  gamma: 5.613
  hidden_scale: 0.429
  init_scale: 0.6615
  learning_rate: 0.3741
  n_hidden: 15
  n_networks: 12
  p1: 0.02728
  p2: 2.609
  sweeps: 10
