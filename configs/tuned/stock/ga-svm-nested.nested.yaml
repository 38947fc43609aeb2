# Found by: nsvm reproduce table1-nested --retune --only stock --column ga-svm-nested --seed 0
search: ef5ed55d97e6cd22b762c75437628850
winners:
- C: 6.023
  ascent_rate: 0.2682
  epsilon: 0.01107
  gamma: 21.18
  p1: 0.07775
  p2: 0.001355
  standardize: false
  sweeps: 192
- C: 6.143
  ascent_rate: 0.2754
  epsilon: 0.003856
  gamma: 31.93
  p1: 0.07421
  p2: 0.3353
  standardize: false
  sweeps: 121
- C: 18.5
  ascent_rate: 0.0348
  epsilon: 0.007979
  gamma: 1.57
  p1: 0.0001046
  p2: 0.1962
  standardize: true
  sweeps: 879
- C: 378.1
  ascent_rate: 0.0444
  epsilon: 0.01037
  gamma: 25.11
  p1: 0.006778
  p2: 2.011
  standardize: false
  sweeps: 789
- C: 4.422
  ascent_rate: 0.5709
  epsilon: 0.0337
  gamma: 1.313
  p1: 0.2796
  p2: 0.2054
  standardize: true
  sweeps: 112
- C: 5.897
  ascent_rate: 0.02752
  epsilon: 0.006549
  gamma: 24.54
  p1: 0.0002979
  p2: 0.2035
  standardize: false
  sweeps: 864
- C: 1.13
  ascent_rate: 0.2774
  epsilon: 0.01327
  gamma: 23.91
  p1: 0.206
  p2: 0.002571
  standardize: false
  sweeps: 376
- C: 172.2
  ascent_rate: 0.05607
  epsilon: 0.003682
  gamma: 33.76
  p1: 0.0653
  p2: 0.002312
  standardize: false
  sweeps: 473
- C: 4.9
  ascent_rate: 0.02158
  epsilon: 0.01605
  gamma: 22.98
  p1: 0.5508
  p2: 0.001471
  standardize: false
  sweeps: 796
- C: 5.26
  ascent_rate: 1.421
  epsilon: 0.1039
  gamma: 1.09
  p1: 0.01085
  p2: 0.5465
  standardize: true
  sweeps: 115
- C: 50.19
  ascent_rate: 0.1017
  epsilon: 0.003813
  gamma: 17.01
  p1: 0.04419
  p2: 1.106
  standardize: false
  sweeps: 244
- C: 2.823
  ascent_rate: 0.4001
  epsilon: 0.01543
  gamma: 1.794
  p1: 0.03182
  p2: 1.238
  standardize: true
  sweeps: 37
- C: 24.47
  ascent_rate: 0.05485
  epsilon: 0.004166
  gamma: 21.46
  p1: 0.005516
  p2: 1.479
  standardize: false
  sweeps: 555
- C: 4.045
  ascent_rate: 0.5144
  epsilon: 0.02343
  gamma: 1.446
  p1: 0.0006455
  p2: 0.384
  standardize: true
  sweeps: 365
- C: 11.87
  ascent_rate: 0.1318
  epsilon: 0.02728
  gamma: 1.839
  p1: 0.0001098
  p2: 0.002275
  standardize: true
  sweeps: 251
- C: 2.582
  ascent_rate: 0.1365
  epsilon: 0.006522
  gamma: 22.98
  p1: 0.9369
  p2: 0.002328
  standardize: false
  sweeps: 722
- C: 971.2
  ascent_rate: 0.1054
  epsilon: 0.005639
  gamma: 11.19
  p1: 0.02725
  p2: 2.282
  standardize: false
  sweeps: 975
- C: 492.5
  ascent_rate: 0.2028
  epsilon: 0.01473
  gamma: 23.97
  p1: 0.2072
  p2: 0.007445
  standardize: false
  sweeps: 104
- C: 543.0
  ascent_rate: 0.01901
  epsilon: 0.006706
  gamma: 28.04
  p1: 0.08459
  p2: 0.2716
  standardize: false
  sweeps: 918
- C: 1.712
  ascent_rate: 0.9596
  epsilon: 0.01179
  gamma: 16.95
  p1: 0.06835
  p2: 2.444
  standardize: false
  sweeps: 901
