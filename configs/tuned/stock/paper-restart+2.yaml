# Found by: nsvm reproduce verdict --retune --only stock --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000838457
model: nsvm-paper
settings:
  restart: true
  C: 8.079
  ascent_rate: 0.2143
  epochs: 2
  epsilon: 0.006009
  gamma: 6.628
  hidden_scale: 2.332
  init_scale: 0.1915
  learning_rate: 0.5051
  n_hidden: 14
  n_networks: 37
  p1: 0.0006579
  p2: 0.001039
  standardize: false
  sweeps: 73
