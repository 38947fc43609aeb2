# Found by: nsvm reproduce verdict --retune --only stock --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000862303
model: nsvm-paper
settings:
  backprop: pattern
  C: 0.8957
  ascent_rate: 0.5269
  epochs: 61
  epsilon: 0.008079
  gamma: 0.9586
  hidden_scale: 0.2022
  init_scale: 0.5859
  learning_rate: 0.649
  n_hidden: 27
  n_networks: 32
  p1: 0.001822
  p2: 0.421
  standardize: false
  sweeps: 14
