# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column nsvm-paper --seed 0
# 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00216846
model: nsvm-paper
settings:
  C: 5.457
  ascent_rate: 0.06904
  epochs: 28
  epsilon: 0.0149
  gamma: 0.1131
  hidden_scale: 0.1792
  init_scale: 1.502
  learning_rate: 0.0405
  n_hidden: 5
  n_networks: 22
  p1: 0.0004371
  p2: 1.622
  sweeps: 3
