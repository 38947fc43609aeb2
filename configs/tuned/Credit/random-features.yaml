# Found by: nsvm reproduce verdict --retune --only Credit --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6065.57
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 28.78
  ascent_rate: 1.412
  epsilon: 0.01503
  gamma: 1.56
  hidden_scale: 0.2248
  init_scale: 0.2959
  n_hidden: 18
  n_networks: 41
  p1: 0.003806
  p2: 0.002682
  sweeps: 337
