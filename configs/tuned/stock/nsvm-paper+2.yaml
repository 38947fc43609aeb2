# Found by: nsvm reproduce table1 --retune --only stock --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000815641
model: nsvm-paper
settings:
  C: 1.071
  ascent_rate: 0.1274
  epochs: 96
  epsilon: 0.01096
  gamma: 1.471
  hidden_scale: 0.0202
  init_scale: 0.8693
  learning_rate: 0.154
  n_hidden: 37
  n_networks: 27
  p1: 0.007593
  p2: 0.07501
  standardize: false
  sweeps: 41
