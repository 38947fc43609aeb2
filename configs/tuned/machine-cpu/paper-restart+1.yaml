# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00647014
model: nsvm-paper
settings:
  restart: true
  C: 167.6
  ascent_rate: 0.58
  epochs: 4
  epsilon: 0.02973
  gamma: 0.2399
  hidden_scale: 0.3105
  init_scale: 0.2724
  learning_rate: 0.1122
  n_hidden: 6
  n_networks: 26
  p1: 0.00298
  p2: 0.285
  standardize: false
  sweeps: 74
