# Found by: nsvm reproduce verdict --retune --only fastfood --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 111786
model: nsvm-paper
settings:
  standardize: true
  C: 47.67
  ascent_rate: 0.06821
  epochs: 36
  epsilon: 0.3336
  gamma: 1.921
  hidden_scale: 0.03192
  init_scale: 0.1353
  learning_rate: 0.002087
  n_hidden: 4
  n_networks: 47
  p1: 0.0001768
  p2: 0.001318
  sweeps: 55
