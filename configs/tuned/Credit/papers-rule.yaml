# Found by: nsvm reproduce verdict --retune --only Credit --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 409.475
model: nsvm-paper
settings:
  standardize: true
  C: 6.596
  ascent_rate: 0.4261
  epochs: 101
  epsilon: 0.03452
  gamma: 4.628
  hidden_scale: 0.04376
  init_scale: 0.06409
  learning_rate: 0.02192
  n_hidden: 13
  n_networks: 16
  p1: 0.1577
  p2: 0.005669
  sweeps: 14
