# Found by: nsvm reproduce verdict --retune --only Clothing --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.53776e+06
model: nsvm-paper
settings:
  standardize: true
  C: 7.323
  ascent_rate: 0.6477
  epochs: 78
  epsilon: 0.03482
  gamma: 0.02769
  hidden_scale: 0.1255
  init_scale: 0.7626
  learning_rate: 0.1006
  n_hidden: 1
  n_networks: 12
  p1: 0.001237
  p2: 0.004091
  sweeps: 81
