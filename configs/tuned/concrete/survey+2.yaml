# Found by: nsvm reproduce metaparameters --retune --only concrete --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.00474887
model: nsvm-paper
settings:
  standardize: true
  C: 18.6
  ascent_rate: 0.298
  epochs: 1
  epsilon: 0.04886
  gamma: 0.5455
  hidden_scale: 0.2496
  init_scale: 0.7241
  learning_rate: 0.01849
  n_hidden: 30
  n_networks: 11
  p1: 0.001644
  p2: 0.2555
  sweeps: 95
