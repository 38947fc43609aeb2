# Found by: nsvm reproduce verdict --retune --only hprice3 --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.33003e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 65.8
  ascent_rate: 0.09379
  epsilon: 0.004042
  gamma: 0.298
  hidden_scale: 2.369
  init_scale: 0.2909
  n_hidden: 9
  n_networks: 45
  p1: 0.003256
  p2: 2.449
  sweeps: 18
