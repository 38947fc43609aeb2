# Found by: nsvm reproduce verdict --retune --only stackoverflow --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.55876e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 9.778
  ascent_rate: 1.273
  epsilon: 0.003371
  gamma: 0.5253
  hidden_scale: 0.3003
  init_scale: 0.2863
  n_hidden: 29
  n_networks: 41
  p1: 0.01171
  p2: 2.059
  sweeps: 528
