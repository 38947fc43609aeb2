# Found by: nsvm reproduce table1-nested --retune --only concrete --column libsvm-nested --seed 0
search: 5463ba44cd65c1011af4cc33371296fc
winners:
- C: 5.729
  epsilon: 0.03609
  gamma: 0.5034
  standardize: false
- C: 7.397
  epsilon: 0.03647
  gamma: 0.3641
  standardize: false
- C: 39.63
  epsilon: 0.1236
  gamma: 0.041
  standardize: true
- C: 91.55
  epsilon: 0.009168
  gamma: 0.006135
  standardize: true
- C: 35.79
  epsilon: 0.1055
  gamma: 0.0336
  standardize: true
- C: 123.4
  epsilon: 0.02565
  gamma: 0.02437
  standardize: true
- C: 14.33
  epsilon: 0.005721
  gamma: 0.05234
  standardize: true
- C: 20.03
  epsilon: 0.05951
  gamma: 0.01402
  standardize: true
- C: 69.72
  epsilon: 0.1242
  gamma: 0.01368
  standardize: true
- C: 28.59
  epsilon: 0.07448
  gamma: 0.01991
  standardize: true
- C: 29.77
  epsilon: 0.03854
  gamma: 0.08049
  standardize: false
- C: 1.619
  epsilon: 0.01519
  gamma: 0.6863
  standardize: false
- C: 25.32
  epsilon: 0.08796
  gamma: 0.02194
  standardize: true
- C: 25.77
  epsilon: 0.02502
  gamma: 0.1096
  standardize: false
- C: 3.74
  epsilon: 0.02454
  gamma: 0.5256
  standardize: false
- C: 111.3
  epsilon: 0.02129
  gamma: 0.01187
  standardize: true
- C: 13.95
  epsilon: 0.1438
  gamma: 0.04112
  standardize: true
- C: 34.13
  epsilon: 0.1132
  gamma: 0.03446
  standardize: true
- C: 1.808
  epsilon: 0.01933
  gamma: 0.4373
  standardize: false
- C: 8.58
  epsilon: 0.08965
  gamma: 0.06158
  standardize: true
