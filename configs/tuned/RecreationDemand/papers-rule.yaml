# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 20.8633
model: nsvm-paper
settings:
  standardize: true
  C: 1.531
  ascent_rate: 0.8259
  epochs: 57
  epsilon: 0.06993
  gamma: 3.125
  hidden_scale: 0.5114
  init_scale: 0.122
  learning_rate: 0.6789
  n_hidden: 4
  n_networks: 33
  p1: 0.0002035
  p2: 0.02887
  sweeps: 16
