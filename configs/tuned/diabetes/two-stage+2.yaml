# Found by: nsvm reproduce ablation --retune --only diabetes --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0227849
model: nsvm
settings:
  epochs: 0
  C: 22.55
  epsilon: 0.9662
  equal_columns: false
  gamma: 0.08287
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005
  scale_rate: 0.001
