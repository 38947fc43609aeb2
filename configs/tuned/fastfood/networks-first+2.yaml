# Found by: nsvm reproduce verdict --retune --only fastfood --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 94551.5
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 195.4
  epsilon: 0.0995
  gamma: 0.0003013
  hidden_scale: 1.733
  init_scale: 0.09689
  input_share: 0
  kernel: matern32
  learning_rate: 0.001378
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 17
  ridge: 0.0005568
  scale_rate: 0.06685
