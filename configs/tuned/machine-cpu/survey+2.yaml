# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00770216
model: nsvm-paper
settings:
  standardize: true
  C: 5.35
  ascent_rate: 1.153
  epochs: 4
  epsilon: 0.03595
  gamma: 0.6825
  hidden_scale: 0.3703
  init_scale: 1.497
  learning_rate: 0.7293
  n_hidden: 9
  n_networks: 10
  p1: 0.09239
  p2: 0.0323
  sweeps: 37
