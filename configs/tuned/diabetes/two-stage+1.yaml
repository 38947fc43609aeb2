# Found by: nsvm reproduce ablation --retune --only diabetes --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.022526
model: nsvm
settings:
  epochs: 0
  C: 284.1
  epsilon: 0.9652
  equal_columns: true
  gamma: 0.02035
  hidden_scale: 1.51
  init_scale: 0.002169
  input_share: 0
  kernel: rbf
  learning_rate: 0.0006636
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005342
  scale_rate: 0.006665
