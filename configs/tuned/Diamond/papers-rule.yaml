# Found by: nsvm reproduce verdict --retune --only Diamond --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 146154
model: nsvm-paper
settings:
  standardize: true
  C: 6.345
  ascent_rate: 0.5302
  epochs: 20
  epsilon: 0.03147
  gamma: 0.6446
  hidden_scale: 0.03066
  init_scale: 0.5917
  learning_rate: 0.01609
  n_hidden: 20
  n_networks: 25
  p1: 0.005396
  p2: 0.9941
  sweeps: 33
