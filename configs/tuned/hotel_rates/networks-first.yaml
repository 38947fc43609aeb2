# Found by: nsvm reproduce verdict --retune --only hotel_rates --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 544.959
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 21.46
  epsilon: 0.07989
  gamma: 0.00576
  hidden_scale: 4.577
  init_scale: 0.002158
  input_share: 0
  kernel: rbf
  learning_rate: 0.1724
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 16
  ridge: 0.001167
  scale_rate: 0.05014
