# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.54924
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 1567.0
  epsilon: 0.09727
  gamma: 0.0009289
  hidden_scale: 1.816
  init_scale: 0.02578
  input_share: 0
  kernel: rbf
  learning_rate: 0.1093
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 11
  ridge: 0.09817
  scale_rate: 0.01121
