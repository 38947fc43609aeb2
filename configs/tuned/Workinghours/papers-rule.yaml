# Found by: nsvm reproduce verdict --retune --only Workinghours --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 644889
model: nsvm-paper
settings:
  standardize: true
  C: 2.646
  ascent_rate: 0.0103
  epochs: 5
  epsilon: 0.2163
  gamma: 26.94
  hidden_scale: 0.2209
  init_scale: 0.09466
  learning_rate: 0.1044
  n_hidden: 1
  n_networks: 42
  p1: 0.01743
  p2: 0.33
  sweeps: 10
