# Found by: nsvm reproduce verdict --retune --only fastfood --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 104592
model: ga-svm
settings:
  standardize: true
  C: 216.0
  ascent_rate: 1.244
  epsilon: 0.0289
  gamma: 0.001389
  p1: 0.01274
  p2: 0.003783
  sweeps: 233
