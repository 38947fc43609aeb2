# Found by: nsvm reproduce verdict --retune --only hprice3 --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.76716e+08
model: nsvm-paper
settings:
  standardize: true
  C: 4.341
  ascent_rate: 0.7454
  epochs: 34
  epsilon: 0.03063
  gamma: 1.333
  hidden_scale: 0.2545
  init_scale: 0.2778
  learning_rate: 0.0427
  n_hidden: 12
  n_networks: 21
  p1: 0.119
  p2: 1.112
  sweeps: 15
