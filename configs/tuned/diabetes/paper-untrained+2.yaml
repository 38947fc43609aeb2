# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0247165
model: nsvm-paper
settings:
  epochs: 0
  C: 718.4
  ascent_rate: 0.2444
  epsilon: 0.161
  gamma: 0.4653
  hidden_scale: 0.1594
  init_scale: 0.698
  n_hidden: 28
  n_networks: 27
  p1: 0.0001548
  p2: 0.0133
  standardize: false
  sweeps: 195
