# Found by: nsvm reproduce metaparameters --retune --only electrical --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00619856
model: nsvm-paper
settings:
  standardize: true
  C: 388.2
  ascent_rate: 0.03044
  epochs: 1
  epsilon: 0.08826
  gamma: 0.0649
  hidden_scale: 0.5759
  init_scale: 2.132
  learning_rate: 1.119
  n_hidden: 1
  n_networks: 48
  p1: 0.001059
  p2: 2.187
  sweeps: 95
