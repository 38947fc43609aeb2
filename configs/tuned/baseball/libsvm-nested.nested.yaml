# Found by: nsvm reproduce table1-nested --retune --only baseball --column libsvm-nested --seed 0
search: ccf09210ca92fa9715a127582eb2d764
winners:
- C: 1.0
  epsilon: 0.1
  gamma: 0.1
  standardize: false
- C: 6.565
  epsilon: 0.1155
  gamma: 0.004462
  standardize: false
- C: 15.34
  epsilon: 0.07301
  gamma: 0.02875
  standardize: false
- C: 1.0
  epsilon: 0.1
  gamma: 0.1
  standardize: false
- C: 1.0
  epsilon: 0.1
  gamma: 0.1
  standardize: false
- C: 33.22
  epsilon: 0.09835
  gamma: 0.002194
  standardize: false
- C: 2.133
  epsilon: 0.03473
  gamma: 0.03141
  standardize: false
- C: 0.404
  epsilon: 0.06869
  gamma: 0.05054
  standardize: false
- C: 2.433
  epsilon: 0.09987
  gamma: 0.01028
  standardize: false
- C: 41.57
  epsilon: 0.08423
  gamma: 0.001571
  standardize: false
- C: 1.11
  epsilon: 0.07259
  gamma: 0.08564
  standardize: false
- C: 0.5182
  epsilon: 0.08185
  gamma: 0.08111
  standardize: false
- C: 1.28
  epsilon: 0.09159
  gamma: 0.04653
  standardize: false
- C: 1.848
  epsilon: 0.4331
  gamma: 0.006701
  standardize: true
- C: 1.09
  epsilon: 0.0908
  gamma: 0.1065
  standardize: false
- C: 1.604
  epsilon: 0.06323
  gamma: 0.08527
  standardize: false
- C: 0.5983
  epsilon: 0.0987
  gamma: 0.07029
  standardize: false
- C: 5.837
  epsilon: 0.1311
  gamma: 0.001208
  standardize: true
- C: 0.7273
  epsilon: 0.08985
  gamma: 0.07034
  standardize: false
- C: 0.2331
  epsilon: 0.05257
  gamma: 0.09769
  standardize: false
