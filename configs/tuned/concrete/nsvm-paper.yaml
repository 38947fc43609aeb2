# Found by: nsvm reproduce table1 --retune --only concrete --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00523726
model: nsvm-paper
settings:
  C: 12.21
  ascent_rate: 0.4734
  epochs: 5
  epsilon: 0.06982
  gamma: 1.178
  hidden_scale: 0.1863
  init_scale: 0.4707
  learning_rate: 0.01915
  n_hidden: 7
  n_networks: 24
  p1: 0.003831
  p2: 0.2145
  sweeps: 5
