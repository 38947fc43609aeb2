# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00628107
model: nsvm-paper
settings:
  restart: true
  C: 4.234
  ascent_rate: 0.328
  epochs: 7
  epsilon: 0.02013
  gamma: 7.4
  hidden_scale: 0.2223
  init_scale: 0.1801
  learning_rate: 0.02563
  n_hidden: 8
  n_networks: 9
  p1: 0.1024
  p2: 0.6029
  standardize: false
  sweeps: 44
