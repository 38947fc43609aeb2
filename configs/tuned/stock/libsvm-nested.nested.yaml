# Found by: nsvm reproduce table1-nested --retune --only stock --column libsvm-nested --seed 0
search: 03c7e819b033d242382caed2e687b431
winners:
- C: 1.19
  epsilon: 0.01952
  gamma: 29.52
  standardize: false
- C: 2.346
  epsilon: 0.01587
  gamma: 18.51
  standardize: false
- C: 4.051
  epsilon: 0.01461
  gamma: 21.07
  standardize: false
- C: 25.36
  epsilon: 0.02498
  gamma: 20.72
  standardize: false
- C: 115.9
  epsilon: 0.01455
  gamma: 4.705
  standardize: false
- C: 0.7276
  epsilon: 0.01342
  gamma: 31.84
  standardize: false
- C: 10.63
  epsilon: 0.02011
  gamma: 1.308
  standardize: true
- C: 2.67
  epsilon: 0.01191
  gamma: 22.63
  standardize: false
- C: 4.908
  epsilon: 0.01235
  gamma: 9.25
  standardize: false
- C: 3.31
  epsilon: 0.008353
  gamma: 25.46
  standardize: false
- C: 1.057
  epsilon: 0.007543
  gamma: 24.79
  standardize: false
- C: 1.509
  epsilon: 0.004365
  gamma: 33.51
  standardize: false
- C: 4.189
  epsilon: 0.009881
  gamma: 9.066
  standardize: false
- C: 6.147
  epsilon: 0.009561
  gamma: 1.181
  standardize: true
- C: 16.43
  epsilon: 0.04384
  gamma: 1.473
  standardize: true
- C: 1.879
  epsilon: 0.009183
  gamma: 31.79
  standardize: false
- C: 6.948
  epsilon: 0.01438
  gamma: 10.82
  standardize: false
- C: 6.383
  epsilon: 0.0827
  gamma: 0.9543
  standardize: true
- C: 0.933
  epsilon: 0.004388
  gamma: 30.28
  standardize: false
- C: 27.46
  epsilon: 0.07809
  gamma: 0.9153
  standardize: true
