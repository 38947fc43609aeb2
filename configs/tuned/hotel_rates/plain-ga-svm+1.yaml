# Found by: nsvm reproduce verdict --retune --only hotel_rates --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 883.51
model: ga-svm
settings:
  standardize: true
  C: 193.9
  ascent_rate: 0.3058
  epsilon: 0.02671
  gamma: 0.01292
  p1: 0.07492
  p2: 0.009138
  sweeps: 35
