# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.63864
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 22.96
  epsilon: 0.7592
  gamma: 0.001003
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005
  scale_rate: 0.001
