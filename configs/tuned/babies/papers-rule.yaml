# Found by: nsvm reproduce verdict --retune --only babies --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 225.138
model: nsvm-paper
settings:
  standardize: true
  C: 2.571
  ascent_rate: 0.3614
  epochs: 5
  epsilon: 0.5528
  gamma: 2.661
  hidden_scale: 0.02421
  init_scale: 0.6179
  learning_rate: 0.02943
  n_hidden: 17
  n_networks: 5
  p1: 0.9347
  p2: 0.004621
  sweeps: 10
