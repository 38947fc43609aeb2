# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0943035
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.004247
  ascent_rate: 0.5211
  epochs: 171
  epsilon: 0.1997
  hidden_scale: 0.006226
  init_scale: 0.3856
  learning_rate: 0.0001825
  n_hidden: 5
  p1: 0.008018
  sweeps: 7
