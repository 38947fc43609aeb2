# Found by: nsvm reproduce verdict --retune --only concrete --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0059627
model: nsvm-paper
settings:
  C: 4.087
  ascent_rate: 1.069
  epochs: 30
  epsilon: 0.02392
  gamma: 0.3793
  hidden_scale: 0.2893
  init_scale: 0.7383
  learning_rate: 0.01062
  n_hidden: 10
  n_networks: 15
  p1: 0.01928
  p2: 0.7535
  standardize: true
  sweeps: 12
