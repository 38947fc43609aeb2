# Found by: nsvm reproduce verdict --retune --only stackoverflow --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.76939e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 18.05
  ascent_rate: 0.3197
  epsilon: 0.009458
  gamma: 0.3753
  hidden_scale: 0.254
  init_scale: 0.337
  n_hidden: 38
  n_networks: 41
  p1: 0.06658
  p2: 0.01766
  sweeps: 76
