# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0987333
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 50
  C: 0.001975
  ascent_rate: 0.7764
  epochs: 181
  epsilon: 0.07461
  hidden_scale: 0.001942
  init_scale: 0.7514
  learning_rate: 0.0001298
  n_hidden: 3
  p1: 0.01395
  sweeps: 5
