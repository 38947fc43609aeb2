# Found by: nsvm reproduce table1-full --retune --only stock-full --column nsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000426588
model: nsvm
settings:
  C: 43.35
  epochs: 22
  epsilon: 0.01612
  equal_columns: true
  gamma: 0.5488
  hidden_scale: 1.356
  init_scale: 0.007276
  input_share: 0
  kernel: matern32
  learning_rate: 0.001805
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005582
  scale_rate: 0.08335
