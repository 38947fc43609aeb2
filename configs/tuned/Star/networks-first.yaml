# Found by: nsvm reproduce verdict --retune --only Star --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1988.72
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 52.69
  epsilon: 0.5108
  gamma: 0.001089
  hidden_scale: 1.109
  init_scale: 0.0746
  input_share: 0
  kernel: rbf
  learning_rate: 0.00334
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 31
  ridge: 0.001464
  scale_rate: 0.05312
