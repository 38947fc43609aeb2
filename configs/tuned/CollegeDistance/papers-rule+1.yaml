# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.53489
model: nsvm-paper
settings:
  standardize: true
  C: 4.67
  ascent_rate: 0.8877
  epochs: 9
  epsilon: 0.5652
  gamma: 1.139
  hidden_scale: 0.07209
  init_scale: 0.4392
  learning_rate: 0.009697
  n_hidden: 1
  n_networks: 35
  p1: 0.0001868
  p2: 0.001229
  sweeps: 57
