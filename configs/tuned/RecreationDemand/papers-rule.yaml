# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 20.8403
model: nsvm-paper
settings:
  standardize: true
  C: 1.533
  ascent_rate: 0.8429
  epochs: 57
  epsilon: 0.06972
  gamma: 3.212
  hidden_scale: 0.486
  init_scale: 0.128
  learning_rate: 0.6772
  n_hidden: 4
  n_networks: 33
  p1: 0.0002041
  p2: 0.02849
  sweeps: 16
