# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.284711
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 8.953
  ascent_rate: 0.08148
  epsilon: 0.007205
  gamma: 15.79
  hidden_scale: 0.06619
  init_scale: 0.8301
  n_hidden: 5
  n_networks: 12
  p1: 0.001227
  p2: 0.006256
  sweeps: 58
