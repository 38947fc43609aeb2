# Found by: nsvm reproduce verdict --retune --only Credit --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6047.39
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 33.27
  ascent_rate: 1.419
  epsilon: 0.01459
  gamma: 1.555
  hidden_scale: 0.2319
  init_scale: 0.2961
  n_hidden: 18
  n_networks: 41
  p1: 0.003953
  p2: 0.002781
  sweeps: 345
