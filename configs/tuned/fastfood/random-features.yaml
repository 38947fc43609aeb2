# Found by: nsvm reproduce verdict --retune --only fastfood --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 110227
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 138.5
  ascent_rate: 1.222
  epsilon: 0.04701
  gamma: 3.676
  hidden_scale: 0.03049
  init_scale: 0.1901
  n_hidden: 5
  n_networks: 33
  p1: 0.07648
  p2: 0.003772
  sweeps: 131
