# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.61055
model: ga-svm
settings:
  standardize: true
  C: 16.48
  ascent_rate: 0.5414
  epsilon: 0.4243
  gamma: 0.001266
  p1: 0.002622
  p2: 0.8738
  sweeps: 22
