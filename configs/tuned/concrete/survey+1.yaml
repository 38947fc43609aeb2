# Found by: nsvm reproduce metaparameters --retune --only concrete --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00465214
model: nsvm-paper
settings:
  standardize: true
  C: 47.65
  ascent_rate: 0.8337
  epochs: 10
  epsilon: 0.03748
  gamma: 0.2696
  hidden_scale: 0.2261
  init_scale: 0.5583
  learning_rate: 0.001449
  n_hidden: 1
  n_networks: 42
  p1: 0.1999
  p2: 0.003101
  sweeps: 38
