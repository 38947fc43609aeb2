# Found by: nsvm reproduce verdict --retune --only babies --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 221.838
model: nsvm-paper
settings:
  standardize: true
  C: 2.462
  ascent_rate: 0.4287
  epochs: 54
  epsilon: 0.5628
  gamma: 2.816
  hidden_scale: 0.06277
  init_scale: 0.2348
  learning_rate: 0.02921
  n_hidden: 7
  n_networks: 40
  p1: 0.0001305
  p2: 0.001823
  sweeps: 73
