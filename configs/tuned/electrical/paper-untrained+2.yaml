# Found by: nsvm reproduce verdict --retune --only electrical --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00636275
model: nsvm-paper
settings:
  epochs: 0
  C: 5.365
  ascent_rate: 0.5709
  epsilon: 0.01196
  gamma: 0.7866
  hidden_scale: 0.1855
  init_scale: 0.313
  n_hidden: 6
  n_networks: 19
  p1: 0.001153
  p2: 0.6364
  standardize: true
  sweeps: 50
