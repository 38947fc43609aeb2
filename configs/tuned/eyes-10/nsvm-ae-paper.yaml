# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.140096
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.002324
  ascent_rate: 0.4681
  epochs: 122
  epsilon: 0.1642
  hidden_scale: 0.002444
  init_scale: 0.1172
  learning_rate: 0.0001995
  n_hidden: 1
  p1: 0.01713
  sweeps: 1
