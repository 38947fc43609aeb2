# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.12214
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.009895
  ascent_rate: 1.484
  epochs: 189
  epsilon: 0.08485
  hidden_scale: 0.01534
  init_scale: 0.3033
  learning_rate: 0.0001028
  n_hidden: 8
  p1: 0.006239
  sweeps: 6
