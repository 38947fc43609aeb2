# Found by: nsvm reproduce table1 --retune --only concrete --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00474775
model: nsvm
settings:
  C: 21.04
  capacity: true
  epochs: 9
  epsilon: 0.0469
  equal_columns: true
  gamma: 0.019
  hidden_scale: 0.4182
  init_scale: 0.0773
  input_share: 0
  kernel: rbf
  learning_rate: 0.001153
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0006364
  scale_rate: 0.02803
