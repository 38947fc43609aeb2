# Found by: nsvm reproduce table1 --retune --only electrical --column ga-svm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00632871
model: ga-svm
settings:
  C: 0.8767
  ascent_rate: 0.03509
  epsilon: 0.007303
  gamma: 14.74
  p1: 0.004522
  p2: 0.02829
  standardize: false
  sweeps: 90
