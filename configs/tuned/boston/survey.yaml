# Found by: nsvm reproduce metaparameters --retune --only boston --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00635854
model: nsvm-paper
settings:
  standardize: true
  C: 2.14
  ascent_rate: 0.1503
  epochs: 21
  epsilon: 0.3678
  gamma: 0.05506
  hidden_scale: 0.8978
  init_scale: 0.2795
  learning_rate: 0.837
  n_hidden: 8
  n_networks: 10
  p1: 0.1718
  p2: 0.006098
  sweeps: 5
