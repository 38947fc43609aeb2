# Found by: nsvm reproduce table1 --retune --only boston --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00559446
model: ga-svm
settings:
  C: 5.15
  ascent_rate: 0.184
  epsilon: 0.01188
  gamma: 0.05504
  p1: 0.005733
  p2: 0.005889
  standardize: true
  sweeps: 566
