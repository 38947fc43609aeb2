# Found by: nsvm reproduce verdict --retune --only electrical --column paper-pattern-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00630648
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 1.516
  ascent_rate: 0.04552
  epochs: 2
  epsilon: 0.0281
  gamma: 1.958
  hidden_scale: 0.1409
  init_scale: 2.131
  learning_rate: 0.07313
  n_hidden: 7
  n_networks: 9
  p1: 0.1483
  p2: 2.011
  standardize: false
  sweeps: 66
