# Found by: nsvm reproduce table1 --retune --only concrete --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00500676
model: ga-svm
settings:
  C: 17.84
  ascent_rate: 0.2347
  epsilon: 0.00904
  gamma: 0.04611
  p1: 0.009591
  p2: 0.6443
  standardize: true
  sweeps: 135
