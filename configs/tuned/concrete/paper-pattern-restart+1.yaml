# Found by: nsvm reproduce verdict --retune --only concrete --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00528345
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 3.945
  ascent_rate: 1.443
  epochs: 4
  epsilon: 0.01196
  gamma: 0.8155
  hidden_scale: 0.2482
  init_scale: 0.2614
  learning_rate: 0.02265
  n_hidden: 11
  n_networks: 36
  p1: 0.003633
  p2: 0.07909
  standardize: false
  sweeps: 67
