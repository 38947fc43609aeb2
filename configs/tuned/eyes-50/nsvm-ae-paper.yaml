# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0955461
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.002268
  ascent_rate: 0.5067
  epochs: 239
  epsilon: 0.1006
  hidden_scale: 0.004551
  init_scale: 0.4454
  learning_rate: 8.431e-05
  n_hidden: 12
  p1: 0.1513
  sweeps: 3
