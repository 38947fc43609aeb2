# Found by: nsvm reproduce table1 --retune --only stock --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000623467
model: nsvm
settings:
  C: 310.6
  capacity: true
  epochs: 24
  epsilon: 0.00936
  equal_columns: true
  gamma: 0.2342
  hidden_scale: 1.659
  init_scale: 0.07292
  input_share: 0
  kernel: matern32
  learning_rate: 0.0212
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0009306
  scale_rate: 0.05606
