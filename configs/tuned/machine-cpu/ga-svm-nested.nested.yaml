# Found by: nsvm reproduce table1-nested --retune --only machine-cpu --column ga-svm-nested --seed 0
search: 40f440fa5518867c2d83f7752aa0b834
winners:
- C: 4.652
  ascent_rate: 0.1096
  epsilon: 0.007283
  gamma: 0.2173
  p1: 0.3069
  p2: 0.1125
  standardize: false
  sweeps: 61
- C: 16.87
  ascent_rate: 0.04494
  epsilon: 0.07551
  gamma: 0.1499
  p1: 0.8664
  p2: 0.007524
  standardize: true
  sweeps: 102
- C: 48.81
  ascent_rate: 0.01549
  epsilon: 0.01404
  gamma: 0.1406
  p1: 0.0001682
  p2: 0.008571
  standardize: false
  sweeps: 794
- C: 768.1
  ascent_rate: 0.02681
  epsilon: 0.005094
  gamma: 0.4851
  p1: 0.004633
  p2: 0.01498
  standardize: false
  sweeps: 361
- C: 714.3
  ascent_rate: 0.2515
  epsilon: 0.02953
  gamma: 0.002933
  p1: 0.0006532
  p2: 0.002751
  standardize: true
  sweeps: 976
- C: 6.53
  ascent_rate: 1.121
  epsilon: 0.05296
  gamma: 0.1569
  p1: 0.005896
  p2: 0.01115
  standardize: false
  sweeps: 138
- C: 7.112
  ascent_rate: 1.37
  epsilon: 0.03155
  gamma: 0.4601
  p1: 0.003038
  p2: 0.004461
  standardize: false
  sweeps: 65
- C: 287.9
  ascent_rate: 0.03675
  epsilon: 0.008408
  gamma: 0.4092
  p1: 0.221
  p2: 0.7581
  standardize: false
  sweeps: 80
- C: 14.78
  ascent_rate: 0.02288
  epsilon: 0.03424
  gamma: 0.3613
  p1: 0.0004232
  p2: 0.009325
  standardize: false
  sweeps: 588
- C: 16.7
  ascent_rate: 0.6527
  epsilon: 0.1789
  gamma: 0.006263
  p1: 0.0112
  p2: 0.03936
  standardize: true
  sweeps: 85
- C: 996.7
  ascent_rate: 0.04733
  epsilon: 0.1289
  gamma: 0.112
  p1: 0.2083
  p2: 2.475
  standardize: true
  sweeps: 85
- C: 211.7
  ascent_rate: 0.1676
  epsilon: 0.08287
  gamma: 0.006299
  p1: 0.7944
  p2: 0.04557
  standardize: true
  sweeps: 290
- C: 5.668
  ascent_rate: 0.4292
  epsilon: 0.04216
  gamma: 0.4616
  p1: 0.1986
  p2: 0.9397
  standardize: false
  sweeps: 158
- C: 3.476
  ascent_rate: 0.4203
  epsilon: 0.006823
  gamma: 0.06222
  p1: 0.000168
  p2: 0.01107
  standardize: false
  sweeps: 180
- C: 5.408
  ascent_rate: 0.08318
  epsilon: 0.03691
  gamma: 0.2389
  p1: 0.01534
  p2: 0.4049
  standardize: false
  sweeps: 182
- C: 7.603
  ascent_rate: 0.4314
  epsilon: 0.04552
  gamma: 0.3991
  p1: 0.06497
  p2: 0.7005
  standardize: false
  sweeps: 153
- C: 254.6
  ascent_rate: 1.136
  epsilon: 0.06794
  gamma: 0.06547
  p1: 0.1376
  p2: 0.01889
  standardize: false
  sweeps: 339
- C: 10.68
  ascent_rate: 0.2256
  epsilon: 0.04425
  gamma: 0.342
  p1: 0.02487
  p2: 0.1157
  standardize: false
  sweeps: 41
- C: 4.411
  ascent_rate: 0.382
  epsilon: 0.04211
  gamma: 0.2647
  p1: 0.1764
  p2: 0.2262
  standardize: false
  sweeps: 20
- C: 0.8421
  ascent_rate: 0.4403
  epsilon: 0.01252
  gamma: 0.1547
  p1: 0.01101
  p2: 0.0223
  standardize: false
  sweeps: 66
