# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-paper --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.121391
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.01
  ascent_rate: 0.5
  epochs: 150
  epsilon: 0.05
  hidden_scale: 0.01
  init_scale: 0.5
  learning_rate: 0.0003
  p1: 0.03
