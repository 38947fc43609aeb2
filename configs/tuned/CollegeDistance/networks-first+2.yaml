# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.46418
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 215.9
  epsilon: 0.1334
  gamma: 0.0003765
  hidden_scale: 1.251
  init_scale: 0.02875
  input_share: 0
  kernel: laplacian
  learning_rate: 0.02282
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 27
  ridge: 0.004845
  scale_rate: 0.002091
