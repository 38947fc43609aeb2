# Found by: nsvm reproduce metaparameters --retune --only boston --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00566484
model: nsvm-paper
settings:
  standardize: true
  C: 3.957
  ascent_rate: 0.7321
  epochs: 55
  epsilon: 0.04679
  gamma: 0.3944
  hidden_scale: 0.3123
  init_scale: 0.5706
  learning_rate: 0.09572
  n_hidden: 6
  n_networks: 4
  p1: 0.02312
  p2: 0.01044
  sweeps: 17
