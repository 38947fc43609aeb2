# Found by: nsvm reproduce verdict --retune --only CPS1985 --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.247
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 26.09
  ascent_rate: 0.73
  epsilon: 0.06635
  gamma: 0.08161
  hidden_scale: 0.5286
  init_scale: 0.1752
  n_hidden: 19
  n_networks: 42
  p1: 0.01252
  p2: 0.00185
  sweeps: 20
