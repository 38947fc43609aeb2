# Found by: nsvm reproduce verdict --retune --only Credit --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6781.21
model: ga-svm
settings:
  standardize: true
  C: 251.4
  ascent_rate: 1.384
  epsilon: 0.004557
  gamma: 0.008542
  p1: 0.05602
  p2: 1.33
  sweeps: 163
