# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.120067
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.01625
  ascent_rate: 0.3978
  epochs: 142
  epsilon: 0.1873
  hidden_scale: 0.02329
  init_scale: 0.725
  learning_rate: 0.0001588
  n_hidden: 14
  p1: 0.02904
  sweeps: 5
