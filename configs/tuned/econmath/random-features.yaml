# Found by: nsvm reproduce verdict --retune --only econmath --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.9967
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 802.0
  ascent_rate: 0.2013
  epsilon: 0.09405
  gamma: 5.241
  hidden_scale: 0.0542
  init_scale: 0.5264
  n_hidden: 46
  n_networks: 32
  p1: 0.001147
  p2: 0.005866
  sweeps: 14
