# Found by: nsvm reproduce verdict --retune --only Diamond --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 165357
model: nsvm-paper
settings:
  standardize: true
  C: 6.086
  ascent_rate: 0.5366
  epochs: 23
  epsilon: 0.05626
  gamma: 0.85
  hidden_scale: 0.2846
  init_scale: 0.307
  learning_rate: 0.03622
  n_hidden: 9
  n_networks: 19
  p1: 0.05952
  p2: 0.7665
  sweeps: 4
