# Found by: nsvm reproduce verdict --retune --only hprice3 --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.12673e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 7.918
  ascent_rate: 0.07549
  epsilon: 0.0402
  gamma: 0.2992
  hidden_scale: 1.288
  init_scale: 0.3379
  n_hidden: 25
  n_networks: 32
  p1: 0.00125
  p2: 0.02908
  sweeps: 19
