# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00547315
model: nsvm-paper
settings:
  standardize: true
  C: 153.5
  ascent_rate: 0.08148
  epochs: 42
  epsilon: 0.1714
  gamma: 1.085
  hidden_scale: 0.04484
  init_scale: 0.08758
  learning_rate: 0.002295
  n_hidden: 24
  n_networks: 8
  p1: 0.00592
  p2: 1.807
  sweeps: 38
