# Found by: nsvm reproduce verdict --retune --only electrical --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00638601
model: nsvm-paper
settings:
  backprop: pattern
  C: 3.004
  ascent_rate: 0.9639
  epochs: 5
  epsilon: 0.08206
  gamma: 8.765
  hidden_scale: 0.03398
  init_scale: 0.2298
  learning_rate: 0.1051
  n_hidden: 5
  n_networks: 27
  p1: 0.2308
  p2: 0.3691
  standardize: true
  sweeps: 7
