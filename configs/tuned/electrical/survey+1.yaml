# Found by: nsvm reproduce metaparameters --retune --only electrical --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00698835
model: nsvm-paper
settings:
  standardize: true
  C: 942.5
  ascent_rate: 0.1869
  epochs: 32
  epsilon: 0.003757
  gamma: 12.35
  hidden_scale: 0.1731
  init_scale: 0.1124
  learning_rate: 0.001727
  n_hidden: 11
  n_networks: 9
  p1: 0.01793
  p2: 0.009326
  sweeps: 1
