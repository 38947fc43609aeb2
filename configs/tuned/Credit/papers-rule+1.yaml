# Found by: nsvm reproduce verdict --retune --only Credit --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 287.133
model: nsvm-paper
settings:
  standardize: true
  C: 638.0
  ascent_rate: 0.6057
  epochs: 120
  epsilon: 0.03057
  gamma: 0.5822
  hidden_scale: 0.0237
  init_scale: 0.07181
  learning_rate: 0.001146
  n_hidden: 16
  n_networks: 34
  p1: 0.05736
  p2: 2.988
  sweeps: 82
