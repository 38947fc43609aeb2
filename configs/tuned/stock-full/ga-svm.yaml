# Found by: nsvm reproduce table1-full --retune --only stock-full --column ga-svm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000483517
model: ga-svm
settings:
  C: 6.661
  ascent_rate: 0.06
  epsilon: 0.006965
  gamma: 0.5005
  p1: 0.03287
  p2: 0.2451
  standardize: true
  sweeps: 728
