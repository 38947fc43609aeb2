# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00742944
model: nsvm-paper
settings:
  C: 34.52
  ascent_rate: 0.3776
  epochs: 2
  epsilon: 0.194
  gamma: 3.536
  hidden_scale: 0.07102
  init_scale: 0.3442
  learning_rate: 0.002984
  n_hidden: 3
  n_networks: 5
  p1: 0.02917
  p2: 0.01089
  sweeps: 25
