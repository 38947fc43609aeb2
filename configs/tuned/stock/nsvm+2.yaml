# Found by: nsvm reproduce table1 --retune --only stock --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000603795
model: nsvm
settings:
  C: 90.1
  capacity: false
  epochs: 12
  epsilon: 0.01109
  equal_columns: false
  gamma: 0.3784
  hidden_scale: 0.6651
  init_scale: 0.02311
  input_share: 0
  kernel: matern32
  learning_rate: 0.05549
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001628
  scale_rate: 0.9911
