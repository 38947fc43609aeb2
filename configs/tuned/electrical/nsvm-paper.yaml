# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00631655
model: nsvm-paper
settings:
  C: 12.9
  ascent_rate: 0.01113
  epochs: 5
  epsilon: 0.01042
  gamma: 28.54
  hidden_scale: 0.1369
  init_scale: 0.1869
  learning_rate: 0.01333
  n_hidden: 11
  n_networks: 30
  p1: 0.4385
  p2: 0.003973
  standardize: false
  sweeps: 49
