# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 18.6167
model: nsvm-paper
settings:
  standardize: true
  C: 95.18
  ascent_rate: 0.01073
  epochs: 1
  epsilon: 0.06072
  gamma: 21.52
  hidden_scale: 1.134
  init_scale: 0.06479
  learning_rate: 0.2737
  n_hidden: 30
  n_networks: 12
  p1: 0.0008484
  p2: 0.2603
  sweeps: 91
