# Found by: nsvm reproduce verdict --retune --only stock --column paper-pattern-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000807885
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 43.78
  ascent_rate: 0.1702
  epochs: 20
  epsilon: 0.003136
  gamma: 6.192
  hidden_scale: 2.5
  init_scale: 0.1334
  learning_rate: 0.1048
  n_hidden: 4
  n_networks: 40
  p1: 0.001032
  p2: 0.1613
  standardize: false
  sweeps: 201
