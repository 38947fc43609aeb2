# Found by: nsvm reproduce verdict --retune --only econmath --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.6724
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 952.1
  ascent_rate: 0.3544
  epsilon: 0.003513
  gamma: 0.2847
  hidden_scale: 0.3568
  init_scale: 0.2359
  n_hidden: 7
  n_networks: 23
  p1: 0.008906
  p2: 1.664
  sweeps: 162
