# Found by: nsvm reproduce verdict --retune --only concrete --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00499146
model: nsvm-paper
settings:
  epochs: 0
  C: 33.5
  ascent_rate: 0.3114
  epsilon: 0.02055
  gamma: 0.04185
  hidden_scale: 0.2669
  init_scale: 1.347
  n_hidden: 27
  n_networks: 45
  p1: 0.0002114
  p2: 0.02211
  standardize: true
  sweeps: 522
