# Found by: nsvm reproduce verdict --retune --only Credit --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 449.604
model: nsvm-paper
settings:
  standardize: true
  C: 8.72
  ascent_rate: 0.5381
  epochs: 120
  epsilon: 0.03493
  gamma: 2.165
  hidden_scale: 0.02794
  init_scale: 0.1242
  learning_rate: 0.01098
  n_hidden: 34
  n_networks: 8
  p1: 0.3109
  p2: 0.0417
  sweeps: 11
