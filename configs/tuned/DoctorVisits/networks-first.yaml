# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.558711
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 392.6
  epsilon: 0.01733
  gamma: 0.001803
  hidden_scale: 1.42
  init_scale: 0.002554
  input_share: 0
  kernel: laplacian
  learning_rate: 0.08053
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 10
  ridge: 0.004596
  scale_rate: 0.001168
