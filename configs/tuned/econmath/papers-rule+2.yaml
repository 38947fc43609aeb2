# Found by: nsvm reproduce verdict --retune --only econmath --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 92.5312
model: nsvm-paper
settings:
  standardize: true
  C: 167.4
  ascent_rate: 0.1121
  epochs: 4
  epsilon: 0.3356
  gamma: 0.8176
  hidden_scale: 0.03463
  init_scale: 0.2606
  learning_rate: 0.08385
  n_hidden: 14
  n_networks: 15
  p1: 0.0001205
  p2: 0.001699
  sweeps: 28
