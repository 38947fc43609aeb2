# Found by: nsvm reproduce metaparameters --retune --only concrete --column search-13 --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0050239
model: nsvm-paper
settings:
  standardize: true
  C: 64.92
  ascent_rate: 0.2943
  epochs: 1
  epsilon: 0.07568
  gamma: 1.415
  hidden_scale: 0.265
  init_scale: 0.2069
  learning_rate: 0.009238
  n_hidden: 31
  n_networks: 44
  p1: 0.004348
  p2: 1.39
  sweeps: 73
