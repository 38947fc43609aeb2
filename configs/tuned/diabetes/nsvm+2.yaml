# Found by: nsvm reproduce table1 --retune --only diabetes --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229593
model: nsvm
settings:
  C: 33.33
  capacity: true
  epochs: 5
  epsilon: 0.9714
  equal_columns: true
  gamma: 0.02869
  hidden_scale: 0.6493
  init_scale: 0.003331
  input_share: 0
  kernel: matern52
  learning_rate: 0.004931
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005597
  scale_rate: 0.04597
