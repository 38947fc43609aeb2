# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0275107
model: nsvm-paper
settings:
  C: 31.74
  ascent_rate: 0.2697
  epochs: 4
  epsilon: 0.08143
  gamma: 0.3278
  hidden_scale: 1.122
  init_scale: 0.2282
  learning_rate: 0.004939
  n_hidden: 12
  n_networks: 8
  p1: 0.00944
  p2: 0.2838
  standardize: true
  sweeps: 12
