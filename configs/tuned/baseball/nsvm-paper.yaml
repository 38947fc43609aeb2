# Found by: nsvm reproduce table1 --retune --only baseball --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0230297
model: nsvm-paper
settings:
  C: 1.235
  ascent_rate: 0.7454
  epochs: 5
  epsilon: 0.004951
  gamma: 0.3661
  hidden_scale: 0.08434
  init_scale: 0.4073
  learning_rate: 0.008156
  n_hidden: 3
  n_networks: 3
  p1: 0.0197
  p2: 0.009942
  standardize: false
  sweeps: 31
