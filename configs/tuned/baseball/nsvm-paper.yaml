# Found by: nsvm reproduce table1 --retune --only baseball --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0228844
model: nsvm-paper
settings:
  C: 16.05
  ascent_rate: 0.5426
  epochs: 2
  epsilon: 0.4959
  gamma: 1.002
  hidden_scale: 0.06137
  init_scale: 0.3945
  learning_rate: 0.004153
  n_hidden: 3
  n_networks: 3
  p1: 0.03264
  p2: 0.004128
  sweeps: 19
