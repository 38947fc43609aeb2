# Found by: nsvm reproduce verdict --retune --only fastfood --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 107082
model: nsvm-paper
settings:
  standardize: true
  C: 15.03
  ascent_rate: 1.212
  epochs: 16
  epsilon: 0.4173
  gamma: 0.3131
  hidden_scale: 0.1042
  init_scale: 0.3655
  learning_rate: 0.07849
  n_hidden: 8
  n_networks: 14
  p1: 0.2048
  p2: 0.6737
  sweeps: 28
