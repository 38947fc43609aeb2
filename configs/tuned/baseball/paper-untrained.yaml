# Found by: nsvm reproduce verdict --retune --only baseball --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.023217
model: nsvm-paper
settings:
  epochs: 0
  C: 28.54
  ascent_rate: 0.09775
  epsilon: 0.02748
  gamma: 0.09772
  hidden_scale: 0.02899
  init_scale: 2.006
  n_hidden: 14
  n_networks: 7
  p1: 0.002992
  p2: 0.003557
  standardize: false
  sweeps: 180
