# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0259763
model: nsvm-paper
settings:
  backprop: pattern
  C: 4.448
  ascent_rate: 0.1814
  epochs: 1
  epsilon: 0.7694
  gamma: 1.292
  hidden_scale: 0.8801
  init_scale: 0.6383
  learning_rate: 0.002073
  n_hidden: 13
  n_networks: 5
  p1: 0.006761
  p2: 0.02026
  standardize: true
  sweeps: 32
