# Found by: nsvm reproduce table1 --retune --only boston --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00557418
model: nsvm-paper
settings:
  C: 0.8385
  ascent_rate: 1.153
  epochs: 82
  epsilon: 0.02327
  gamma: 0.2418
  hidden_scale: 0.6973
  init_scale: 0.4543
  learning_rate: 0.06162
  n_hidden: 6
  n_networks: 5
  p1: 0.0003826
  p2: 0.02111
  standardize: false
  sweeps: 14
