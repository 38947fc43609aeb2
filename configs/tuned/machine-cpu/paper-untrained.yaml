# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00652151
model: nsvm-paper
settings:
  epochs: 0
  C: 515.6
  ascent_rate: 0.2242
  epsilon: 0.01393
  gamma: 1.153
  hidden_scale: 0.0208
  init_scale: 1.671
  n_hidden: 3
  n_networks: 35
  p1: 0.03809
  p2: 0.03422
  standardize: false
  sweeps: 159
