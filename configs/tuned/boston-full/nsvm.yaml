# Found by: nsvm reproduce table1-full --retune --only boston-full --column nsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00387574
model: nsvm
settings:
  C: 8.47
  capacity: false
  epochs: 29
  epsilon: 0.03926
  equal_columns: false
  gamma: 0.06879
  hidden_scale: 1.872
  init_scale: 0.02945
  input_share: 0
  kernel: matern52
  learning_rate: 0.01278
  mean_bias: false
  mixing_rate: 0
  ridge: 0.02226
  scale_rate: 0.04211
