# Found by: nsvm reproduce verdict --retune --only concrete --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00505177
model: nsvm-paper
settings:
  backprop: pattern
  C: 82.08
  ascent_rate: 0.2223
  epochs: 1
  epsilon: 0.06272
  gamma: 1.914
  hidden_scale: 0.2526
  init_scale: 0.2052
  learning_rate: 0.009195
  n_hidden: 26
  n_networks: 34
  p1: 0.001611
  p2: 1.253
  standardize: true
  sweeps: 91
