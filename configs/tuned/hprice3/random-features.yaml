# Found by: nsvm reproduce verdict --retune --only hprice3 --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.24826e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 133.2
  ascent_rate: 0.0216
  epsilon: 0.036
  gamma: 1.297
  hidden_scale: 0.05977
  init_scale: 1.671
  n_hidden: 7
  n_networks: 41
  p1: 0.0001253
  p2: 0.05238
  sweeps: 104
