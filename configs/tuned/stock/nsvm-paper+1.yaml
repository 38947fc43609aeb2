# Found by: nsvm reproduce table1 --retune --only stock --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000870644
model: nsvm-paper
settings:
  C: 0.7054
  ascent_rate: 1.371
  epochs: 110
  epsilon: 0.007252
  gamma: 0.4557
  hidden_scale: 0.2438
  init_scale: 0.4964
  learning_rate: 1.042
  n_hidden: 45
  n_networks: 48
  p1: 0.0178
  p2: 1.495
  standardize: false
  sweeps: 28
