# Found by: nsvm reproduce verdict --retune --only electrical --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00643324
model: nsvm-paper
settings:
  restart: true
  C: 101.5
  ascent_rate: 0.03406
  epochs: 1
  epsilon: 0.006597
  gamma: 0.7132
  hidden_scale: 2.295
  init_scale: 0.1275
  learning_rate: 0.06007
  n_hidden: 5
  n_networks: 29
  p1: 0.3262
  p2: 0.1574
  standardize: false
  sweeps: 166
