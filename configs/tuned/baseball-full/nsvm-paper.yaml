# Found by: nsvm reproduce table1-full --retune --only baseball-full --column nsvm-paper --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0125478
model: nsvm-paper
settings:
  C: 1.274
  ascent_rate: 0.2224
  epochs: 28
  epsilon: 0.5044
  gamma: 0.4669
  hidden_scale: 0.1545
  init_scale: 0.8223
  learning_rate: 0.1028
  n_hidden: 12
  n_networks: 2
  p1: 0.1924
  p2: 0.7731
  sweeps: 1
