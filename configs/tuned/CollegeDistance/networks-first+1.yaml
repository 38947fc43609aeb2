# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.53878
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 52.89
  epsilon: 0.5613
  gamma: 0.0005237
  hidden_scale: 3.301
  init_scale: 0.0198
  input_share: 0
  kernel: rbf
  learning_rate: 0.001206
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 45
  ridge: 0.001686
  scale_rate: 0.02877
