# Found by: nsvm reproduce metaparameters --retune --only concrete --column search-13 --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00500957
model: nsvm-paper
settings:
  standardize: true
  C: 15.16
  ascent_rate: 0.9633
  epochs: 13
  epsilon: 0.0139
  gamma: 0.1819
  hidden_scale: 0.4052
  init_scale: 0.4095
  learning_rate: 0.003622
  n_hidden: 18
  n_networks: 38
  p1: 0.08402
  p2: 1.315
  sweeps: 13
