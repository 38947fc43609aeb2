# Found by: nsvm reproduce verdict --retune --only babies --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 224.25
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 9.064
  ascent_rate: 0.1269
  epsilon: 0.006512
  gamma: 1.296
  hidden_scale: 0.3213
  init_scale: 0.2785
  n_hidden: 4
  n_networks: 31
  p1: 0.08102
  p2: 1.684
  sweeps: 9
