# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00562233
model: nsvm
settings:
  C: 7.196
  capacity: false
  epochs: 3
  epsilon: 0.2511
  equal_columns: false
  gamma: 0.06011
  hidden_scale: 2.946
  init_scale: 0.002249
  input_share: 0
  kernel: laplacian
  learning_rate: 0.005363
  mean_bias: true
  mixing_rate: 0
  ridge: 0.01472
  scale_rate: 0.009896
