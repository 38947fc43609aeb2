# Found by: nsvm reproduce verdict --retune --only hprice3 --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.88709e+08
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 2.624
  epsilon: 0.0622
  gamma: 0.02418
  hidden_scale: 3.454
  init_scale: 0.04986
  input_share: 0
  kernel: matern32
  learning_rate: 0.01601
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 5
  ridge: 0.01747
  scale_rate: 0.1482
