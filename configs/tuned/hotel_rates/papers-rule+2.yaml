# Found by: nsvm reproduce verdict --retune --only hotel_rates --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 588.486
model: nsvm-paper
settings:
  standardize: true
  C: 1.997
  ascent_rate: 0.4708
  epochs: 109
  epsilon: 0.06007
  gamma: 0.5164
  hidden_scale: 0.08974
  init_scale: 0.8265
  learning_rate: 0.02288
  n_hidden: 43
  n_networks: 25
  p1: 0.000135
  p2: 2.185
  sweeps: 4
