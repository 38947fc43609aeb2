# Found by: nsvm reproduce verdict --retune --only CPS1985 --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 15.9675
model: nsvm-paper
settings:
  standardize: true
  C: 0.6984
  ascent_rate: 0.2247
  epochs: 29
  epsilon: 0.01308
  gamma: 5.308
  hidden_scale: 0.04837
  init_scale: 0.3534
  learning_rate: 0.0234
  n_hidden: 3
  n_networks: 37
  p1: 0.00473
  p2: 0.02662
  sweeps: 30
