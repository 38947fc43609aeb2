# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 24.7288
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 54.88
  ascent_rate: 0.1624
  epsilon: 0.2834
  gamma: 0.9362
  hidden_scale: 0.07389
  init_scale: 0.6557
  n_hidden: 24
  n_networks: 40
  p1: 0.004345
  p2: 0.6382
  sweeps: 106
