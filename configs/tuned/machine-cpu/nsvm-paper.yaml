# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00673505
model: nsvm-paper
settings:
  C: 47.38
  ascent_rate: 0.7267
  epochs: 2
  epsilon: 0.1774
  gamma: 3.836
  hidden_scale: 0.1378
  init_scale: 0.5408
  learning_rate: 0.00533
  n_hidden: 3
  n_networks: 4
  p1: 0.05641
  p2: 0.002927
  sweeps: 28
