# Found by: nsvm reproduce verdict --retune --only boston --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00563318
model: nsvm-paper
settings:
  backprop: pattern
  C: 0.6581
  ascent_rate: 0.1773
  epochs: 2
  epsilon: 0.004217
  gamma: 0.9351
  hidden_scale: 0.1426
  init_scale: 0.7783
  learning_rate: 0.005872
  n_hidden: 22
  n_networks: 29
  p1: 0.01425
  p2: 2.181
  standardize: false
  sweeps: 26
