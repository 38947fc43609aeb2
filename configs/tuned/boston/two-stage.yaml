# Found by: nsvm reproduce ablation --retune --only boston --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00540259
model: nsvm
settings:
  epochs: 0
  C: 33.14
  epsilon: 0.08459
  equal_columns: true
  gamma: 0.0324
  hidden_scale: 3.368
  init_scale: 0.003522
  input_share: 0
  kernel: rbf
  learning_rate: 0.006786
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 100
  ridge: 0.003735
  scale_rate: 0.1412
