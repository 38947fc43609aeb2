# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 20.8373
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 5.772
  epsilon: 0.008702
  gamma: 1.201
  hidden_scale: 1.645
  init_scale: 0.01436
  input_share: 0
  kernel: matern52
  learning_rate: 0.02656
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 4
  ridge: 0.0005084
  scale_rate: 0.2791
