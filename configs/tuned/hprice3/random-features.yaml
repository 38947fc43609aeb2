# Found by: nsvm reproduce verdict --retune --only hprice3 --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.2394e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 123.0
  ascent_rate: 0.02784
  epsilon: 0.02992
  gamma: 1.552
  hidden_scale: 0.05698
  init_scale: 1.787
  n_hidden: 7
  n_networks: 41
  p1: 0.0001255
  p2: 0.05523
  sweeps: 99
