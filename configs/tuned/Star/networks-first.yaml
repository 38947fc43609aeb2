# Found by: nsvm reproduce verdict --retune --only Star --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1980.36
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 37.15
  epsilon: 0.5161
  gamma: 0.001665
  hidden_scale: 2.283
  init_scale: 0.08798
  input_share: 0
  kernel: rbf
  learning_rate: 0.00928
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 18
  ridge: 0.001686
  scale_rate: 0.06813
