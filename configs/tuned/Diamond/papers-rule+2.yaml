# Found by: nsvm reproduce verdict --retune --only Diamond --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 177350
model: nsvm-paper
settings:
  standardize: true
  C: 11.69
  ascent_rate: 0.5188
  epochs: 59
  epsilon: 0.02284
  gamma: 0.6712
  hidden_scale: 0.08857
  init_scale: 0.2926
  learning_rate: 0.001011
  n_hidden: 17
  n_networks: 5
  p1: 0.108
  p2: 2.957
  sweeps: 8
