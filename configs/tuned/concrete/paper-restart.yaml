# Found by: nsvm reproduce verdict --retune --only concrete --column paper-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00507504
model: nsvm-paper
settings:
  restart: true
  C: 15.97
  ascent_rate: 0.3184
  epochs: 5
  epsilon: 0.04891
  gamma: 9.492
  hidden_scale: 0.1718
  init_scale: 0.1121
  learning_rate: 0.003889
  n_hidden: 11
  n_networks: 38
  p1: 0.0002621
  p2: 0.7801
  standardize: true
  sweeps: 94
