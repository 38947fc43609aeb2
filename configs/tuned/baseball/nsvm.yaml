# Found by: nsvm reproduce table1 --retune --only baseball --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232986
model: nsvm
settings:
  C: 4.379
  capacity: true
  epochs: 20
  epsilon: 0.4744
  equal_columns: false
  gamma: 0.001968
  hidden_scale: 0.4847
  init_scale: 0.07082
  input_share: 0
  kernel: rbf
  learning_rate: 0.1801
  mean_bias: false
  mixing_rate: 0
  ridge: 0.002105
  scale_rate: 0.003306
