# Found by: nsvm reproduce table1-nested --retune --only concrete --column ga-svm-nested --seed 0
search: 28c8894cc171510d09f122737a23392b
winners:
- C: 8.883
  ascent_rate: 0.1818
  epsilon: 0.004188
  gamma: 0.03968
  p1: 0.0007371
  p2: 0.206
  standardize: true
  sweeps: 231
- C: 4.481
  ascent_rate: 0.2992
  epsilon: 0.004431
  gamma: 0.8338
  p1: 0.01175
  p2: 0.2615
  standardize: false
  sweeps: 70
- C: 40.84
  ascent_rate: 0.02551
  epsilon: 0.003235
  gamma: 0.5384
  p1: 0.0001796
  p2: 0.01024
  standardize: false
  sweeps: 538
- C: 936.4
  ascent_rate: 0.03671
  epsilon: 0.009557
  gamma: 0.7412
  p1: 0.0523
  p2: 0.1346
  standardize: false
  sweeps: 374
- C: 64.44
  ascent_rate: 0.2894
  epsilon: 0.008389
  gamma: 0.02601
  p1: 0.01175
  p2: 0.1837
  standardize: true
  sweeps: 126
- C: 8.496
  ascent_rate: 0.5907
  epsilon: 0.05541
  gamma: 0.05267
  p1: 0.1894
  p2: 0.3844
  standardize: true
  sweeps: 278
- C: 13.93
  ascent_rate: 1.403
  epsilon: 0.03542
  gamma: 0.04972
  p1: 0.03234
  p2: 0.622
  standardize: true
  sweeps: 217
- C: 30.46
  ascent_rate: 0.09106
  epsilon: 0.007187
  gamma: 0.03029
  p1: 0.1654
  p2: 0.2439
  standardize: true
  sweeps: 182
- C: 2.668
  ascent_rate: 0.1222
  epsilon: 0.004932
  gamma: 0.4729
  p1: 0.0003169
  p2: 0.02856
  standardize: false
  sweeps: 427
- C: 12.49
  ascent_rate: 0.04271
  epsilon: 0.02542
  gamma: 0.03648
  p1: 0.00932
  p2: 0.1311
  standardize: true
  sweeps: 488
- C: 122.9
  ascent_rate: 0.1348
  epsilon: 0.04746
  gamma: 0.03162
  p1: 0.4091
  p2: 1.022
  standardize: true
  sweeps: 433
- C: 13.22
  ascent_rate: 0.4662
  epsilon: 0.0237
  gamma: 0.0273
  p1: 0.08912
  p2: 0.5358
  standardize: true
  sweeps: 45
- C: 273.9
  ascent_rate: 0.2026
  epsilon: 0.08568
  gamma: 0.01764
  p1: 0.007922
  p2: 2.347
  standardize: true
  sweeps: 828
- C: 497.4
  ascent_rate: 0.01888
  epsilon: 0.003675
  gamma: 0.05381
  p1: 0.1233
  p2: 0.00624
  standardize: true
  sweeps: 723
- C: 3.462
  ascent_rate: 0.182
  epsilon: 0.04328
  gamma: 0.0728
  p1: 0.01657
  p2: 0.08457
  standardize: true
  sweeps: 36
- C: 11.09
  ascent_rate: 0.5284
  epsilon: 0.09389
  gamma: 0.07837
  p1: 0.1288
  p2: 0.06349
  standardize: true
  sweeps: 315
- C: 15.35
  ascent_rate: 0.2806
  epsilon: 0.1219
  gamma: 0.03907
  p1: 0.9996
  p2: 0.1596
  standardize: true
  sweeps: 428
- C: 12.42
  ascent_rate: 0.8886
  epsilon: 0.1153
  gamma: 0.02895
  p1: 0.2822
  p2: 2.625
  standardize: true
  sweeps: 100
- C: 19.52
  ascent_rate: 0.5304
  epsilon: 0.05929
  gamma: 0.01818
  p1: 0.01854
  p2: 0.114
  standardize: true
  sweeps: 398
- C: 5.712
  ascent_rate: 0.07791
  epsilon: 0.01693
  gamma: 1.385
  p1: 0.001833
  p2: 0.2019
  standardize: false
  sweeps: 161
