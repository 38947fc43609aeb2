# Found by: nsvm reproduce table1-nested --retune --only electrical --column libsvm-nested --seed 0
search: a92b4c022b2ef3c27ad4c6dfcef74251
winners:
- C: 4.516
  epsilon: 0.04439
  gamma: 0.598
  standardize: false
- C: 4.885
  epsilon: 0.01687
  gamma: 0.01642
  standardize: true
- C: 0.5265
  epsilon: 0.01563
  gamma: 1.809
  standardize: false
- C: 18.58
  epsilon: 0.05899
  gamma: 0.1156
  standardize: true
- C: 2.351
  epsilon: 0.01023
  gamma: 0.6817
  standardize: false
- C: 3.126
  epsilon: 0.007044
  gamma: 0.5105
  standardize: false
- C: 133.3
  epsilon: 0.07471
  gamma: 0.003876
  standardize: true
- C: 2.583
  epsilon: 0.008299
  gamma: 0.5131
  standardize: false
- C: 65.63
  epsilon: 0.006954
  gamma: 0.005174
  standardize: true
- C: 2.98
  epsilon: 0.005379
  gamma: 0.02189
  standardize: true
- C: 17.01
  epsilon: 0.009747
  gamma: 0.3659
  standardize: false
- C: 550.6
  epsilon: 0.04823
  gamma: 0.002473
  standardize: true
- C: 337.2
  epsilon: 0.02571
  gamma: 0.02592
  standardize: false
- C: 3.508
  epsilon: 0.0615
  gamma: 0.01744
  standardize: true
- C: 0.9346
  epsilon: 0.009934
  gamma: 10.83
  standardize: false
- C: 3.17
  epsilon: 0.06501
  gamma: 0.6198
  standardize: true
- C: 3.896
  epsilon: 0.02581
  gamma: 0.7451
  standardize: false
- C: 4.631
  epsilon: 0.07194
  gamma: 0.02253
  standardize: true
- C: 6.671
  epsilon: 0.1571
  gamma: 0.1328
  standardize: true
- C: 19.36
  epsilon: 0.1691
  gamma: 0.01433
  standardize: true
