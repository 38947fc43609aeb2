# Found by: nsvm reproduce verdict --retune --only hprice3 --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.23865e+08
model: nsvm-paper
settings:
  standardize: true
  C: 2.085
  ascent_rate: 0.4998
  epochs: 17
  epsilon: 0.02124
  gamma: 1.08
  hidden_scale: 0.2664
  init_scale: 0.519
  learning_rate: 0.09436
  n_hidden: 8
  n_networks: 12
  p1: 0.1028
  p2: 0.5035
  sweeps: 10
