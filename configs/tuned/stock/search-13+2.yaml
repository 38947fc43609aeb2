# Found by: nsvm reproduce metaparameters --retune --only stock --column search-13 --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000899067
model: nsvm-paper
settings:
  standardize: true
  C: 1.316
  ascent_rate: 0.01156
  epochs: 117
  epsilon: 0.01706
  gamma: 4.426
  hidden_scale: 0.124
  init_scale: 2.472
  learning_rate: 0.144
  n_hidden: 4
  n_networks: 9
  p1: 0.0005807
  p2: 0.001335
  sweeps: 68
