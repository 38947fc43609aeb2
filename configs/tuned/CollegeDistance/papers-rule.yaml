# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.59985
model: nsvm-paper
settings:
  standardize: true
  C: 22.02
  ascent_rate: 0.4239
  epochs: 3
  epsilon: 0.2719
  gamma: 1.44
  hidden_scale: 0.02105
  init_scale: 1.461
  learning_rate: 0.003239
  n_hidden: 18
  n_networks: 9
  p1: 0.6392
  p2: 0.008336
  sweeps: 5
