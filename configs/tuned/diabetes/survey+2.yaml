# Found by: nsvm reproduce metaparameters --retune --only diabetes --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0256299
model: nsvm-paper
settings:
  standardize: true
  C: 22.13
  ascent_rate: 1.222
  epochs: 28
  epsilon: 0.05164
  gamma: 0.07768
  hidden_scale: 0.07228
  init_scale: 0.7976
  learning_rate: 0.02678
  n_hidden: 14
  n_networks: 12
  p1: 0.164
  p2: 1.09
  sweeps: 5
