# Found by: nsvm reproduce images --retune --only digits --column nsvm --seed 0
# 12 particles, 8 iterations, 5 splits of repeated 5-fold. Search score (optimistic): 0.015028
model: nsvm
settings:
  n_networks: 64
  C: 155.4
  epochs: 3
  gamma: 0.5768
  hidden_scale: 1.2
  init_scale: 0.001
  input_share: 0
  kernel: rbf
  learning_rate: 0.0001
  mixing_rate: 3.0e-05
  ridge: 0.0001
  scale_rate: 0.0003
  standardize: false
  weight_decay: 50.0
