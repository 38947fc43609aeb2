# Found by: nsvm reproduce verdict --retune --only CPS1985 --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.0693
model: nsvm-paper
settings:
  standardize: true
  C: 0.7337
  ascent_rate: 0.7066
  epochs: 36
  epsilon: 0.01744
  gamma: 0.7019
  hidden_scale: 0.1814
  init_scale: 0.5547
  learning_rate: 0.03368
  n_hidden: 3
  n_networks: 4
  p1: 0.02224
  p2: 0.02213
  sweeps: 5
