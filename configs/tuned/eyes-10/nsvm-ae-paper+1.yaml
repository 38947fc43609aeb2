# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.142838
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.01014
  ascent_rate: 1.012
  epochs: 185
  epsilon: 0.07357
  hidden_scale: 0.006967
  init_scale: 0.2918
  learning_rate: 0.0001142
  n_hidden: 4
  p1: 0.1301
  sweeps: 1
