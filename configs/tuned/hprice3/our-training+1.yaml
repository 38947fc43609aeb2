# Found by: nsvm reproduce verdict --retune --only hprice3 --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.09566e+08
model: nsvm
settings:
  equal_columns: true
  C: 0.988
  capacity: false
  epochs: 32
  epsilon: 0.06329
  gamma: 0.0488
  hidden_scale: 1.54
  init_scale: 0.003765
  input_share: 0
  kernel: laplacian
  learning_rate: 0.06907
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0009003
  scale_rate: 0.2789
