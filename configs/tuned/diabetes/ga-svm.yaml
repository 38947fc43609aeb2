# Found by: nsvm reproduce table1 --retune --only diabetes --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0240607
model: ga-svm
settings:
  C: 64.19
  ascent_rate: 0.5803
  epsilon: 0.1755
  gamma: 0.9368
  p1: 0.1939
  p2: 0.01745
  standardize: false
  sweeps: 673
