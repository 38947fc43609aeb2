# Found by: nsvm reproduce metaparameters --retune --only stock --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.000898078
model: nsvm-paper
settings:
  standardize: true
  C: 30.93
  ascent_rate: 0.3391
  epochs: 17
  epsilon: 0.03233
  gamma: 6.451
  hidden_scale: 1.336
  init_scale: 0.4027
  learning_rate: 1.573
  n_hidden: 4
  n_networks: 28
  p1: 0.003369
  p2: 2.647
  sweeps: 2
