# Found by: nsvm reproduce verdict --retune --only CPS1985 --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 15.7238
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 5.203
  ascent_rate: 0.5586
  epsilon: 0.08487
  gamma: 0.1083
  hidden_scale: 0.5517
  init_scale: 0.7162
  n_hidden: 19
  n_networks: 22
  p1: 0.001348
  p2: 0.5039
  sweeps: 80
