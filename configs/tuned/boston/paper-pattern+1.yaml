# Found by: nsvm reproduce verdict --retune --only boston --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00561702
model: nsvm-paper
settings:
  backprop: pattern
  C: 3.894
  ascent_rate: 0.5348
  epochs: 35
  epsilon: 0.02888
  gamma: 0.4124
  hidden_scale: 0.2075
  init_scale: 0.6459
  learning_rate: 0.02586
  n_hidden: 10
  n_networks: 19
  p1: 0.04575
  p2: 0.08785
  standardize: true
  sweeps: 13
