# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column ga-svm --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00135695
model: ga-svm
settings:
  C: 8.061
  ascent_rate: 0.503
  epsilon: 0.00383
  gamma: 0.1568
  p1: 0.0001472
  p2: 0.004312
  standardize: false
  sweeps: 455
