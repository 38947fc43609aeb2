# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0955115
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.004379
  ascent_rate: 0.04698
  epochs: 193
  epsilon: 0.1035
  hidden_scale: 0.005821
  init_scale: 1.394
  learning_rate: 0.0001207
  n_hidden: 9
  p1: 0.003215
  sweeps: 3
