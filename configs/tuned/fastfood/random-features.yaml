# Found by: nsvm reproduce verdict --retune --only fastfood --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 109905
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 168.5
  ascent_rate: 0.5452
  epsilon: 0.04465
  gamma: 4.418
  hidden_scale: 0.03057
  init_scale: 0.1903
  n_hidden: 5
  n_networks: 36
  p1: 0.0727
  p2: 0.003714
  sweeps: 126
