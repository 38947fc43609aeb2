# Found by: nsvm reproduce verdict --retune --only Clothing --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.87084e+06
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 461.2
  epsilon: 0.4303
  gamma: 0.0004307
  hidden_scale: 0.5161
  init_scale: 0.003629
  input_share: 0
  kernel: rbf
  learning_rate: 0.1984
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0007216
  scale_rate: 0.003619
