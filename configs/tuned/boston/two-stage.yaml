# Found by: nsvm reproduce ablation --retune --only boston --column two-stage --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0053686
model: nsvm
settings:
  epochs: 0
  C: 3.673
  epsilon: 0.04005
  equal_columns: true
  gamma: 0.07302
  hidden_scale: 0.6861
  init_scale: 0.03224
  input_share: 0
  kernel: matern52
  learning_rate: 0.003322
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 99
  ridge: 0.000743
  scale_rate: 0.02064
