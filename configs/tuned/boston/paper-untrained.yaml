# Found by: nsvm reproduce verdict --retune --only boston --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0056392
model: nsvm-paper
settings:
  epochs: 0
  C: 4.626
  ascent_rate: 0.7169
  epsilon: 0.04021
  gamma: 1.399
  hidden_scale: 0.1176
  init_scale: 0.5426
  n_hidden: 3
  n_networks: 33
  p1: 0.005084
  p2: 0.005043
  standardize: true
  sweeps: 77
