# Found by: nsvm reproduce metaparameters --retune --only electrical --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.0064522
model: nsvm-paper
settings:
  standardize: true
  C: 39.6
  ascent_rate: 0.1141
  epochs: 2
  epsilon: 0.004491
  gamma: 38.85
  hidden_scale: 0.1336
  init_scale: 0.3455
  learning_rate: 0.1569
  n_hidden: 5
  n_networks: 3
  p1: 0.03002
  p2: 0.08163
  sweeps: 6
