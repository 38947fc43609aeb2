# Found by: nsvm reproduce table1 --retune --only baseball --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.022857
model: nsvm-paper
settings:
  C: 3.697
  ascent_rate: 0.6633
  epochs: 3
  epsilon: 0.1688
  gamma: 3.254
  hidden_scale: 0.07713
  init_scale: 0.1935
  learning_rate: 0.007569
  n_hidden: 3
  n_networks: 3
  p1: 0.007046
  p2: 0.001772
  sweeps: 21
