# Found by: nsvm reproduce verdict --retune --only fastfood --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 102473
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 468.8
  ascent_rate: 1.037
  epsilon: 0.009498
  gamma: 0.0854
  hidden_scale: 0.269
  init_scale: 0.3819
  n_hidden: 43
  n_networks: 42
  p1: 0.3614
  p2: 1.125
  sweeps: 559
