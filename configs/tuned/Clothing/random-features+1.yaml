# Found by: nsvm reproduce verdict --retune --only Clothing --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.38849e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 5.746
  ascent_rate: 0.2139
  epsilon: 0.06755
  gamma: 0.1494
  hidden_scale: 0.7903
  init_scale: 0.7889
  n_hidden: 15
  n_networks: 39
  p1: 0.5193
  p2: 2.195
  sweeps: 169
