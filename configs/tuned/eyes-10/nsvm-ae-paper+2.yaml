# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-paper --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.142159
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 10
  C: 0.02638
  ascent_rate: 0.08349
  epochs: 126
  epsilon: 0.2762
  hidden_scale: 0.008383
  init_scale: 1.399
  learning_rate: 0.000105
  n_hidden: 1
  p1: 0.01104
  sweeps: 1
