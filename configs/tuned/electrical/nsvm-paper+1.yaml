# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00643847
model: nsvm-paper
settings:
  C: 19.89
  ascent_rate: 0.03804
  epochs: 3
  epsilon: 0.02758
  gamma: 2.897
  hidden_scale: 0.1582
  init_scale: 0.6306
  learning_rate: 0.02496
  n_hidden: 12
  n_networks: 16
  p1: 0.01039
  p2: 0.002726
  standardize: false
  sweeps: 15
