# Found by: nsvm reproduce verdict --retune --only stock --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00077267
model: nsvm-paper
settings:
  epochs: 0
  C: 4.654
  ascent_rate: 0.1222
  epsilon: 0.005671
  gamma: 0.1868
  hidden_scale: 2.233
  init_scale: 2.002
  n_hidden: 12
  n_networks: 46
  p1: 0.007021
  p2: 2.258
  standardize: false
  sweeps: 584
