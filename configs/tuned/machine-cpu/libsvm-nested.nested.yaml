# Found by: nsvm reproduce table1-nested --retune --only machine-cpu --column libsvm-nested --seed 0
search: 137ff7d617fe592fe3f4bee2020f7fb0
winners:
- C: 5.705
  epsilon: 0.05662
  gamma: 0.1565
  standardize: false
- C: 11.25
  epsilon: 0.2337
  gamma: 0.00761
  standardize: true
- C: 277.2
  epsilon: 0.04972
  gamma: 0.0007537
  standardize: true
- C: 432.2
  epsilon: 0.01152
  gamma: 0.006116
  standardize: false
- C: 884.7
  epsilon: 0.1601
  gamma: 0.001165
  standardize: true
- C: 728.9
  epsilon: 0.05667
  gamma: 0.01822
  standardize: false
- C: 7.167
  epsilon: 0.1353
  gamma: 0.1166
  standardize: false
- C: 27.64
  epsilon: 0.1372
  gamma: 0.002674
  standardize: true
- C: 5.939
  epsilon: 0.03005
  gamma: 0.5317
  standardize: false
- C: 595.6
  epsilon: 0.02383
  gamma: 0.01203
  standardize: false
- C: 2.163
  epsilon: 0.1122
  gamma: 0.1293
  standardize: true
- C: 7.102
  epsilon: 0.0307
  gamma: 0.3774
  standardize: false
- C: 2.69
  epsilon: 0.06554
  gamma: 0.3495
  standardize: false
- C: 164.7
  epsilon: 0.004292
  gamma: 0.008568
  standardize: false
- C: 3.621
  epsilon: 0.07496
  gamma: 0.4013
  standardize: false
- C: 5.002
  epsilon: 0.02446
  gamma: 0.055
  standardize: false
- C: 40.11
  epsilon: 0.003314
  gamma: 0.01683
  standardize: false
- C: 59.72
  epsilon: 0.02183
  gamma: 0.01127
  standardize: false
- C: 59.69
  epsilon: 0.142
  gamma: 0.001192
  standardize: true
- C: 34.16
  epsilon: 0.05934
  gamma: 0.04081
  standardize: false
