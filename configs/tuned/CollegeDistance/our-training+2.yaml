# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.49698
model: nsvm
settings:
  equal_columns: true
  C: 4.797
  capacity: false
  epochs: 9
  epsilon: 0.4934
  gamma: 0.004889
  hidden_scale: 3.323
  init_scale: 0.05996
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0005544
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001284
  scale_rate: 0.2925
