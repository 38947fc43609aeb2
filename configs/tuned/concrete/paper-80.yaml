# Found by: nsvm reproduce verdict --retune --only concrete --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00607391
model: nsvm-paper
settings:
  C: 2.432
  ascent_rate: 0.229
  epochs: 3
  epsilon: 0.003188
  gamma: 1.397
  hidden_scale: 0.4284
  init_scale: 0.2781
  learning_rate: 0.2029
  n_hidden: 1
  n_networks: 37
  p1: 0.1263
  p2: 2.259
  standardize: false
  sweeps: 11
