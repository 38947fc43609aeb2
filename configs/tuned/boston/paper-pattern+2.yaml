# Found by: nsvm reproduce verdict --retune --only boston --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00557725
model: nsvm-paper
settings:
  backprop: pattern
  C: 3.994
  ascent_rate: 1.03
  epochs: 6
  epsilon: 0.003255
  gamma: 11.32
  hidden_scale: 0.05467
  init_scale: 0.4139
  learning_rate: 0.001227
  n_hidden: 6
  n_networks: 46
  p1: 0.002211
  p2: 0.5079
  standardize: true
  sweeps: 14
