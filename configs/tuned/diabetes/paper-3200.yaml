# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0242364
model: nsvm-paper
settings:
  C: 39.46
  ascent_rate: 0.1456
  epochs: 6
  epsilon: 0.847
  gamma: 0.7273
  hidden_scale: 0.1596
  init_scale: 0.4667
  learning_rate: 0.001417
  n_hidden: 3
  n_networks: 47
  p1: 0.001832
  p2: 0.3087
  standardize: true
  sweeps: 98
