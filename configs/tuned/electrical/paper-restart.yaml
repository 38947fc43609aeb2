# Found by: nsvm reproduce verdict --retune --only electrical --column paper-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00633642
model: nsvm-paper
settings:
  restart: true
  C: 41.41
  ascent_rate: 0.05464
  epochs: 2
  epsilon: 0.01635
  gamma: 2.437
  hidden_scale: 0.3354
  init_scale: 1.008
  learning_rate: 0.1254
  n_hidden: 7
  n_networks: 9
  p1: 0.2461
  p2: 1.116
  standardize: false
  sweeps: 47
