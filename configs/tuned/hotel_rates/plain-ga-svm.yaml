# Found by: nsvm reproduce verdict --retune --only hotel_rates --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 813.346
model: ga-svm
settings:
  standardize: true
  C: 7.811
  ascent_rate: 0.2027
  epsilon: 0.003838
  gamma: 0.01006
  p1: 0.0003856
  p2: 0.007544
  sweeps: 129
