# Found by: nsvm reproduce verdict --retune --only nlschools --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.0169
model: nsvm-paper
settings:
  standardize: true
  C: 1.127
  ascent_rate: 0.1347
  epochs: 8
  epsilon: 0.02439
  gamma: 14.74
  hidden_scale: 0.04819
  init_scale: 0.08871
  learning_rate: 0.2421
  n_hidden: 1
  n_networks: 5
  p1: 0.07097
  p2: 0.003919
  sweeps: 3
