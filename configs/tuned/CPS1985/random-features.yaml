# Found by: nsvm reproduce verdict --retune --only CPS1985 --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.2784
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 599.1
  ascent_rate: 0.3697
  epsilon: 0.02407
  gamma: 1.656
  hidden_scale: 0.02981
  init_scale: 1.482
  n_hidden: 3
  n_networks: 18
  p1: 0.0249
  p2: 0.01901
  sweeps: 55
