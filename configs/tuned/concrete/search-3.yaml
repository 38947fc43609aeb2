# Found by: nsvm reproduce metaparameters --retune --only concrete --column search-3 --seed 0
# 8 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00595258
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1262
  epsilon: 0.04979
  hidden_scale: 0.241
  init_scale: 0.3412
  learning_rate: 0.07442
  n_hidden: 5
  n_networks: 14
  p1: 0.006962
  p2: 0.1199
  sweeps: 8
  C: 397.1
  epochs: 4
  gamma: 2.765
