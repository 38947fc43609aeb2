# Found by: nsvm reproduce verdict --retune --only Workinghours --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 649137
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 1.349
  epsilon: 0.6498
  gamma: 0.06889
  hidden_scale: 5.771
  init_scale: 0.03237
  input_share: 0
  kernel: laplacian
  learning_rate: 0.001772
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.001513
  scale_rate: 0.003386
