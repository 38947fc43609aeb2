# Found by: nsvm reproduce verdict --retune --only Credit --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6077.19
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 235.4
  ascent_rate: 1.088
  epsilon: 0.008964
  gamma: 3.7
  hidden_scale: 0.06105
  init_scale: 0.4955
  n_hidden: 43
  n_networks: 48
  p1: 0.001914
  p2: 0.002077
  sweeps: 386
