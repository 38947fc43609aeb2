# Found by: nsvm reproduce verdict --retune --only econmath --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.8779
model: ga-svm
settings:
  standardize: true
  C: 426.3
  ascent_rate: 0.566
  epsilon: 0.04534
  gamma: 0.00366
  p1: 0.03152
  p2: 0.01452
  sweeps: 16
