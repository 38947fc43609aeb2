# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.555599
model: ga-svm
settings:
  standardize: true
  C: 27.43
  ascent_rate: 0.02565
  epsilon: 0.00303
  gamma: 0.0005374
  p1: 0.6416
  p2: 0.01901
  sweeps: 179
