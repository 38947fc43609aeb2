# Found by: nsvm reproduce verdict --retune --only hotel_rates --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 527.271
model: nsvm
settings:
  equal_columns: true
  C: 10.36
  capacity: true
  epochs: 50
  epsilon: 0.001476
  gamma: 0.01526
  hidden_scale: 0.418
  init_scale: 0.08871
  input_share: 0
  kernel: rbf
  learning_rate: 0.009728
  mean_bias: false
  mixing_rate: 0
  ridge: 0.04728
  scale_rate: 0.2868
