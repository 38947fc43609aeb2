# Found by: nsvm reproduce verdict --retune --only econmath --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 93.4354
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 20.1
  ascent_rate: 0.08728
  epsilon: 0.01039
  gamma: 0.4085
  hidden_scale: 0.2627
  init_scale: 0.2494
  n_hidden: 36
  n_networks: 47
  p1: 0.002297
  p2: 0.02458
  sweeps: 138
