# Found by: nsvm reproduce verdict --retune --only babies --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 224.929
model: nsvm
settings:
  equal_columns: true
  C: 26.86
  capacity: false
  epochs: 8
  epsilon: 0.7389
  gamma: 0.001658
  hidden_scale: 5.736
  init_scale: 0.08345
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0006935
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001647
  scale_rate: 0.2952
