# Found by: nsvm reproduce table1 --retune --only concrete --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0055392
model: nsvm-paper
settings:
  C: 3.874
  ascent_rate: 0.9966
  epochs: 4
  epsilon: 0.07703
  gamma: 1.58
  hidden_scale: 0.2524
  init_scale: 0.6458
  learning_rate: 0.02082
  n_hidden: 10
  n_networks: 10
  p1: 0.006535
  p2: 0.5872
  sweeps: 8
