# Found by: nsvm reproduce verdict --retune --only BudgetUK --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00838508
model: nsvm
settings:
  equal_columns: true
  C: 10.71
  capacity: false
  epochs: 3
  epsilon: 0.6671
  gamma: 0.001578
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: matern32
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
