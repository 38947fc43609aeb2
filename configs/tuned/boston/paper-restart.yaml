# Found by: nsvm reproduce verdict --retune --only boston --column paper-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00560945
model: nsvm-paper
settings:
  restart: true
  C: 0.8816
  ascent_rate: 0.9754
  epochs: 5
  epsilon: 0.02921
  gamma: 0.6983
  hidden_scale: 0.5918
  init_scale: 0.3993
  learning_rate: 0.1196
  n_hidden: 16
  n_networks: 29
  p1: 0.1669
  p2: 0.5889
  standardize: false
  sweeps: 121
