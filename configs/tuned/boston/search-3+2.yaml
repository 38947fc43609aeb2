# Found by: nsvm reproduce metaparameters --retune --only boston --column search-3 --seed 0
# 8 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0057783
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1168
  epsilon: 0.04175
  hidden_scale: 0.2302
  init_scale: 0.3752
  learning_rate: 0.05481
  n_hidden: 6
  n_networks: 15
  p1: 0.006164
  p2: 0.1534
  sweeps: 10
  C: 3.0
  epochs: 20
  gamma: 1.0
