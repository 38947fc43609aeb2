# Found by: nsvm reproduce verdict --retune --only concrete --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00504772
model: nsvm-paper
settings:
  C: 117.7
  ascent_rate: 0.3597
  epochs: 12
  epsilon: 0.09297
  gamma: 0.07007
  hidden_scale: 0.4545
  init_scale: 0.5255
  learning_rate: 0.03687
  n_hidden: 9
  n_networks: 43
  p1: 0.0003891
  p2: 0.04657
  standardize: true
  sweeps: 12
