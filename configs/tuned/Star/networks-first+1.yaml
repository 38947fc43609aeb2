# Found by: nsvm reproduce verdict --retune --only Star --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2002.62
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 38.18
  epsilon: 0.1608
  gamma: 0.0005528
  hidden_scale: 0.6457
  init_scale: 0.003348
  input_share: 0
  kernel: matern52
  learning_rate: 0.0009615
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 26
  ridge: 0.0006017
  scale_rate: 0.01858
