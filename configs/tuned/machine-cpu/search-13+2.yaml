# Found by: nsvm reproduce metaparameters --retune --only machine-cpu --column search-13 --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00665007
model: nsvm-paper
settings:
  standardize: true
  C: 28.86
  ascent_rate: 0.7781
  epochs: 9
  epsilon: 0.1833
  gamma: 0.1932
  hidden_scale: 0.8276
  init_scale: 0.5386
  learning_rate: 0.05036
  n_hidden: 7
  n_networks: 30
  p1: 0.03436
  p2: 0.05489
  sweeps: 25
