# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00591053
model: nsvm-paper
settings:
  C: 1.132
  ascent_rate: 0.444
  epochs: 7
  epsilon: 0.003544
  gamma: 0.479
  hidden_scale: 0.8436
  init_scale: 0.3595
  learning_rate: 0.08355
  n_hidden: 16
  n_networks: 37
  p1: 0.004939
  p2: 2.769
  standardize: false
  sweeps: 35
