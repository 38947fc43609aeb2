# Found by: nsvm reproduce table1 --retune --only diabetes --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0235423
model: nsvm-paper
settings:
  C: 14.25
  ascent_rate: 0.84
  epochs: 12
  epsilon: 0.9651
  gamma: 6.088
  hidden_scale: 0.0524
  init_scale: 0.9843
  learning_rate: 0.002065
  n_hidden: 16
  n_networks: 9
  p1: 0.008628
  p2: 0.008255
  sweeps: 19
