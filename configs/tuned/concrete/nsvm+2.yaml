# Found by: nsvm reproduce table1 --retune --only concrete --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00480331
model: nsvm
settings:
  C: 10.02
  capacity: false
  epochs: 7
  epsilon: 0.0779
  equal_columns: false
  gamma: 0.05142
  hidden_scale: 1.339
  init_scale: 0.004629
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005543
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0008013
  scale_rate: 0.2482
