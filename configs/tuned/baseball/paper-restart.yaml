# Found by: nsvm reproduce verdict --retune --only baseball --column paper-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0230045
model: nsvm-paper
settings:
  restart: true
  C: 11.11
  ascent_rate: 0.7922
  epochs: 4
  epsilon: 0.1504
  gamma: 1.282
  hidden_scale: 0.06934
  init_scale: 0.3639
  learning_rate: 0.001345
  n_hidden: 4
  n_networks: 1
  p1: 0.06977
  p2: 0.001552
  standardize: true
  sweeps: 373
