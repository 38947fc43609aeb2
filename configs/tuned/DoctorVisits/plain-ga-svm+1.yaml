# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.545237
model: ga-svm
settings:
  standardize: true
  C: 657.7
  ascent_rate: 0.6233
  epsilon: 0.02636
  gamma: 0.0009813
  p1: 0.07918
  p2: 0.002736
  sweeps: 5
