# Found by: nsvm reproduce verdict --retune --only baseball --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233142
model: nsvm-paper
settings:
  backprop: pattern
  C: 33.33
  ascent_rate: 0.2838
  epochs: 25
  epsilon: 0.1044
  gamma: 0.7042
  hidden_scale: 0.07215
  init_scale: 0.07563
  learning_rate: 0.001654
  n_hidden: 5
  n_networks: 6
  p1: 0.00208
  p2: 0.1746
  standardize: true
  sweeps: 2
