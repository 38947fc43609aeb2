# Found by: nsvm reproduce verdict --retune --only CPS1985 --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.1436
model: nsvm
settings:
  equal_columns: true
  C: 0.9073
  capacity: false
  epochs: 31
  epsilon: 0.3267
  gamma: 0.02737
  hidden_scale: 0.5493
  init_scale: 0.04646
  input_share: 0
  kernel: rbf
  learning_rate: 0.07796
  mean_bias: true
  mixing_rate: 0
  ridge: 0.006857
  scale_rate: 0.004105
