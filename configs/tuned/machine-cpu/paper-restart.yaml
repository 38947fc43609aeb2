# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00627925
model: nsvm-paper
settings:
  restart: true
  C: 1.58
  ascent_rate: 0.5998
  epochs: 2
  epsilon: 0.01032
  gamma: 0.7395
  hidden_scale: 0.2238
  init_scale: 2.04
  learning_rate: 0.001902
  n_hidden: 21
  n_networks: 12
  p1: 0.01467
  p2: 0.5887
  standardize: false
  sweeps: 34
