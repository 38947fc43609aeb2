# Found by: nsvm reproduce verdict --retune --only babies --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 227.881
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 990.4
  ascent_rate: 0.1596
  epsilon: 0.004957
  gamma: 3.619
  hidden_scale: 0.3331
  init_scale: 0.1841
  n_hidden: 13
  n_networks: 21
  p1: 0.004654
  p2: 0.06293
  sweeps: 11
