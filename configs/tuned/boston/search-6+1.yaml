# Found by: nsvm reproduce metaparameters --retune --only boston --column search-6 --seed 0
# 12 particles, 12 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00565186
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1168
  epsilon: 0.04175
  hidden_scale: 0.2302
  learning_rate: 0.05481
  n_hidden: 6
  p1: 0.006164
  p2: 0.1534
  C: 3.426
  epochs: 24
  gamma: 0.5742
  init_scale: 0.404
  n_networks: 23
  sweeps: 51
