# Found by: nsvm reproduce verdict --retune --only stackoverflow --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.75807e+08
model: nsvm-paper
settings:
  standardize: true
  C: 0.251
  ascent_rate: 0.1938
  epochs: 18
  epsilon: 0.008353
  gamma: 6.352
  hidden_scale: 0.02919
  init_scale: 0.09736
  learning_rate: 2.421
  n_hidden: 1
  n_networks: 5
  p1: 0.4729
  p2: 0.001334
  sweeps: 36
