# Found by: nsvm reproduce table1 --retune --only concrete --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00457086
model: nsvm
settings:
  C: 9.148
  capacity: false
  epochs: 4
  epsilon: 0.09005
  equal_columns: false
  gamma: 0.05753
  hidden_scale: 0.5769
  init_scale: 0.07563
  input_share: 0
  kernel: rbf
  learning_rate: 0.08078
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001018
  scale_rate: 0.003648
