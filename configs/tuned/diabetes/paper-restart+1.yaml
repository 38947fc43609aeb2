# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0240929
model: nsvm-paper
settings:
  restart: true
  C: 5.312
  ascent_rate: 0.2676
  epochs: 4
  epsilon: 0.1616
  gamma: 5.521
  hidden_scale: 0.2003
  init_scale: 0.1424
  learning_rate: 0.001606
  n_hidden: 22
  n_networks: 36
  p1: 0.0003292
  p2: 2.463
  standardize: false
  sweeps: 274
