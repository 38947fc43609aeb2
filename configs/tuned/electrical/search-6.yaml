# Found by: nsvm reproduce metaparameters --retune --only electrical --column search-6 --seed 0
# 12 particles, 12 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00648418
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1543
  epsilon: 0.05349
  hidden_scale: 0.2652
  n_hidden: 6
  p1: 0.007414
  p2: 0.1461
  sweeps: 10
  C: 20.64
  epochs: 112
  gamma: 0.5258
  init_scale: 0.09871
  learning_rate: 0.001076
  n_networks: 26
