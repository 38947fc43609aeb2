# Found by: nsvm reproduce verdict --retune --only babies --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 226.732
model: nsvm-paper
settings:
  standardize: true
  C: 2.569
  ascent_rate: 0.3425
  epochs: 6
  epsilon: 0.5529
  gamma: 2.583
  hidden_scale: 0.0242
  init_scale: 0.6108
  learning_rate: 0.02844
  n_hidden: 17
  n_networks: 5
  p1: 0.9006
  p2: 0.005055
  sweeps: 10
