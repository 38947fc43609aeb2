# Found by: nsvm reproduce verdict --retune --only nlschools --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.5379
model: nsvm-paper
settings:
  standardize: true
  C: 5.974
  ascent_rate: 0.1225
  epochs: 2
  epsilon: 0.1854
  gamma: 1.33
  hidden_scale: 0.2835
  init_scale: 0.1619
  learning_rate: 0.1508
  n_hidden: 1
  n_networks: 2
  p1: 0.07933
  p2: 0.09348
  sweeps: 28
