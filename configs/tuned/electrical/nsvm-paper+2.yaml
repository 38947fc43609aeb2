# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00639596
model: nsvm-paper
settings:
  C: 26.72
  ascent_rate: 0.07606
  epochs: 34
  epsilon: 0.005386
  gamma: 0.365
  hidden_scale: 1.137
  init_scale: 0.1945
  learning_rate: 0.001773
  n_hidden: 3
  n_networks: 8
  p1: 0.00672
  p2: 0.3255
  standardize: false
  sweeps: 6
