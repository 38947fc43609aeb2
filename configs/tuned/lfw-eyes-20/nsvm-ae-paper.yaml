# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-paper --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0959889
model: nsvm-ae
settings:
  init: random
  rule: paper
  hold: 0
  n_components: 20
  C: 0.01009
  ascent_rate: 0.3353
  epochs: 172
  epsilon: 0.04701
  hidden_scale: 0.0082
  init_scale: 0.4369
  learning_rate: 0.0002394
  p1: 0.03098
