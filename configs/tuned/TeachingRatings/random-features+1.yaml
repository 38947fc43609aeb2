# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.291202
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 40.61
  ascent_rate: 0.04331
  epsilon: 0.2515
  gamma: 0.04908
  hidden_scale: 1.271
  init_scale: 0.7967
  n_hidden: 18
  n_networks: 5
  p1: 0.006927
  p2: 0.003559
  sweeps: 97
