# Found by: nsvm reproduce verdict --retune --only babies --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 233.908
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 2.564
  ascent_rate: 0.03215
  epsilon: 0.1547
  gamma: 0.2943
  hidden_scale: 0.9424
  init_scale: 0.1968
  n_hidden: 7
  n_networks: 42
  p1: 0.02021
  p2: 0.0331
  sweeps: 12
