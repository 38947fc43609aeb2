# Found by: nsvm reproduce verdict --retune --only baseball --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0231429
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 13.38
  ascent_rate: 0.6522
  epochs: 17
  epsilon: 0.2216
  gamma: 0.5381
  hidden_scale: 0.03525
  init_scale: 0.1787
  learning_rate: 0.01211
  n_hidden: 4
  n_networks: 3
  p1: 0.001772
  p2: 0.001193
  standardize: true
  sweeps: 5
