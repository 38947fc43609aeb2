# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0235923
model: nsvm-paper
settings:
  C: 30.41
  ascent_rate: 0.03576
  epochs: 24
  epsilon: 0.8713
  gamma: 0.9971
  hidden_scale: 0.25
  init_scale: 0.2563
  learning_rate: 0.001106
  n_hidden: 2
  n_networks: 41
  p1: 0.0001366
  p2: 0.002426
  standardize: true
  sweeps: 100
