# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.559508
model: ga-svm
settings:
  standardize: true
  C: 69.09
  ascent_rate: 0.01246
  epsilon: 0.09911
  gamma: 0.01974
  p1: 0.002845
  p2: 1.325
  sweeps: 32
