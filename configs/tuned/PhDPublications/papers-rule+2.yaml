# Found by: nsvm reproduce verdict --retune --only PhDPublications --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.22937
model: nsvm-paper
settings:
  standardize: true
  C: 1.331
  ascent_rate: 0.1099
  epochs: 4
  epsilon: 0.007356
  gamma: 7.415
  hidden_scale: 0.3015
  init_scale: 0.07124
  learning_rate: 0.8134
  n_hidden: 1
  n_networks: 7
  p1: 0.8029
  p2: 0.01128
  sweeps: 4
