# Found by: nsvm reproduce verdict --retune --only nlschools --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 42.989
model: nsvm-paper
settings:
  standardize: true
  C: 0.3356
  ascent_rate: 0.6002
  epochs: 6
  epsilon: 0.1036
  gamma: 0.2767
  hidden_scale: 0.2892
  init_scale: 0.4843
  learning_rate: 0.5301
  n_hidden: 2
  n_networks: 13
  p1: 0.0005263
  p2: 0.004458
  sweeps: 44
