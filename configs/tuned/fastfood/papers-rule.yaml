# Found by: nsvm reproduce verdict --retune --only fastfood --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 118031
model: nsvm-paper
settings:
  standardize: true
  C: 26.52
  ascent_rate: 0.9376
  epochs: 3
  epsilon: 0.00359
  gamma: 0.1607
  hidden_scale: 0.2526
  init_scale: 0.4873
  learning_rate: 0.04491
  n_hidden: 14
  n_networks: 25
  p1: 0.07223
  p2: 0.08687
  sweeps: 20
