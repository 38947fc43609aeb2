# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 19.7736
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 11.0
  epsilon: 0.06538
  gamma: 2.293
  hidden_scale: 2.714
  init_scale: 0.004586
  input_share: 0
  kernel: matern32
  learning_rate: 0.01094
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 16
  ridge: 0.001157
  scale_rate: 0.1134
