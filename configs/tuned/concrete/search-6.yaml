# Found by: nsvm reproduce metaparameters --retune --only concrete --column search-6 --seed 0
# 12 particles, 12 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00503003
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1262
  epsilon: 0.04979
  hidden_scale: 0.241
  n_hidden: 5
  p1: 0.006962
  p2: 0.1199
  sweeps: 8
  C: 413.6
  epochs: 36
  gamma: 0.06858
  init_scale: 1.101
  learning_rate: 0.003344
  n_networks: 46
