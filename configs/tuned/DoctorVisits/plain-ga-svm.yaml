# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.559425
model: ga-svm
settings:
  standardize: true
  C: 55.39
  ascent_rate: 0.01329
  epsilon: 0.09175
  gamma: 0.02036
  p1: 0.002422
  p2: 1.224
  sweeps: 32
