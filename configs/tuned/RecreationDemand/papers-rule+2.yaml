# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 19.5939
model: nsvm-paper
settings:
  standardize: true
  C: 0.5043
  ascent_rate: 0.06401
  epochs: 88
  epsilon: 0.003376
  gamma: 7.335
  hidden_scale: 0.07633
  init_scale: 0.421
  learning_rate: 0.4486
  n_hidden: 3
  n_networks: 11
  p1: 0.001302
  p2: 0.05618
  sweeps: 3
