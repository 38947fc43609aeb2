# Found by: nsvm reproduce verdict --retune --only CPS1985 --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 15.9434
model: nsvm
settings:
  equal_columns: true
  C: 1.989
  capacity: false
  epochs: 3
  epsilon: 0.4594
  gamma: 0.05943
  hidden_scale: 2.313
  init_scale: 0.09071
  input_share: 0
  kernel: rbf
  learning_rate: 0.001035
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005253
  scale_rate: 0.003424
