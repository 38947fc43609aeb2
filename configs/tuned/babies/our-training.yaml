# Found by: nsvm reproduce verdict --retune --only babies --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 224.622
model: nsvm
settings:
  equal_columns: true
  C: 5.714
  capacity: true
  epochs: 46
  epsilon: 0.7084
  gamma: 0.004894
  hidden_scale: 1.157
  init_scale: 0.004529
  input_share: 0
  kernel: laplacian
  learning_rate: 0.002248
  mean_bias: true
  mixing_rate: 0
  ridge: 0.01184
  scale_rate: 0.2929
