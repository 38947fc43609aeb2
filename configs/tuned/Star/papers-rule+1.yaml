# Found by: nsvm reproduce verdict --retune --only Star --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2002.55
model: nsvm-paper
settings:
  standardize: true
  C: 1.156
  ascent_rate: 0.9822
  epochs: 118
  epsilon: 0.5573
  gamma: 4.772
  hidden_scale: 0.04307
  init_scale: 0.1883
  learning_rate: 0.01872
  n_hidden: 3
  n_networks: 43
  p1: 0.0002729
  p2: 0.004904
  sweeps: 77
