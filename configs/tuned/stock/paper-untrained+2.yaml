# Found by: nsvm reproduce verdict --retune --only stock --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000854763
model: nsvm-paper
settings:
  epochs: 0
  C: 3.211
  ascent_rate: 0.1888
  epsilon: 0.003715
  gamma: 0.6827
  hidden_scale: 0.5727
  init_scale: 2.217
  n_hidden: 38
  n_networks: 47
  p1: 0.3231
  p2: 0.06808
  standardize: false
  sweeps: 114
