# Found by: nsvm reproduce verdict --retune --only fastfood --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 102782
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 219.5
  ascent_rate: 0.158
  epsilon: 0.01097
  gamma: 0.496
  hidden_scale: 0.3787
  init_scale: 0.2301
  n_hidden: 7
  n_networks: 34
  p1: 0.000226
  p2: 0.007613
  sweeps: 246
