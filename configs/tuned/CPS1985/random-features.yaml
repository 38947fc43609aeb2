# Found by: nsvm reproduce verdict --retune --only CPS1985 --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.1454
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 773.7
  ascent_rate: 0.4107
  epsilon: 0.02308
  gamma: 1.198
  hidden_scale: 0.02387
  init_scale: 1.42
  n_hidden: 4
  n_networks: 18
  p1: 0.03223
  p2: 0.01838
  sweeps: 76
