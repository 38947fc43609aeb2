# Found by: nsvm reproduce verdict --retune --only hotel_rates --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 630.605
model: nsvm-paper
settings:
  standardize: true
  C: 2.767
  ascent_rate: 0.5103
  epochs: 21
  epsilon: 0.04657
  gamma: 0.833
  hidden_scale: 0.3065
  init_scale: 0.4677
  learning_rate: 0.1095
  n_hidden: 8
  n_networks: 15
  p1: 0.05388
  p2: 0.5157
  sweeps: 16
