# Found by: nsvm reproduce table1-full --retune --only concrete-full --column nsvm-paper --seed 0
# 2 swarms of 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 7.52043e-05
model: nsvm-paper
settings:
  C: 22.12
  ascent_rate: 1.292
  epochs: 21
  epsilon: 0.01542
  gamma: 0.5584
  hidden_scale: 0.0691
  init_scale: 0.4564
  learning_rate: 0.01592
  n_hidden: 13
  n_networks: 32
  p1: 0.01908
  p2: 0.06178
  standardize: true
  sweeps: 30
