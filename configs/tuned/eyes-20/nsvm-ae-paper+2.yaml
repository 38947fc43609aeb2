# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.12127
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.004962
  ascent_rate: 0.5222
  epochs: 101
  epsilon: 0.249
  hidden_scale: 0.01088
  init_scale: 0.3443
  learning_rate: 0.0003608
  n_hidden: 3
  p1: 0.01122
  sweeps: 8
