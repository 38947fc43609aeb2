# Found by: nsvm reproduce table1-nested --retune --only baseball --column ga-svm-nested --seed 0
search: 473f45ae7ff79e476aa86b3d6805d3d0
winners:
- C: 0.7601
  ascent_rate: 0.5078
  epsilon: 0.0962
  gamma: 0.09268
  p1: 0.04919
  p2: 0.5598
  standardize: false
  sweeps: 108
- C: 13.85
  ascent_rate: 0.05555
  epsilon: 0.05583
  gamma: 0.0004134
  p1: 0.0004593
  p2: 0.1268
  standardize: true
  sweeps: 85
- C: 4.174
  ascent_rate: 0.5007
  epsilon: 0.08673
  gamma: 0.02978
  p1: 0.05385
  p2: 0.5476
  standardize: false
  sweeps: 146
- C: 887.4
  ascent_rate: 0.1994
  epsilon: 0.008053
  gamma: 0.003642
  p1: 0.06248
  p2: 0.002258
  standardize: true
  sweeps: 40
- C: 121.0
  ascent_rate: 0.09553
  epsilon: 0.01546
  gamma: 0.01307
  p1: 0.0001024
  p2: 0.001031
  standardize: false
  sweeps: 66
- C: 30.57
  ascent_rate: 0.4923
  epsilon: 0.379
  gamma: 0.0003328
  p1: 0.1011
  p2: 2.048
  standardize: true
  sweeps: 273
- C: 1.066
  ascent_rate: 0.2824
  epsilon: 0.01861
  gamma: 0.04058
  p1: 0.1226
  p2: 0.04061
  standardize: false
  sweeps: 70
- C: 71.71
  ascent_rate: 0.1592
  epsilon: 0.005581
  gamma: 0.0031
  p1: 0.00438
  p2: 0.004466
  standardize: false
  sweeps: 79
- C: 6.785
  ascent_rate: 0.04845
  epsilon: 0.0991
  gamma: 0.0005679
  p1: 0.01282
  p2: 0.1514
  standardize: true
  sweeps: 68
- C: 2.071
  ascent_rate: 0.1287
  epsilon: 0.0153
  gamma: 0.05349
  p1: 0.1427
  p2: 2.41
  standardize: false
  sweeps: 9
- C: 11.25
  ascent_rate: 0.7007
  epsilon: 0.06097
  gamma: 0.0004378
  p1: 0.7242
  p2: 0.6935
  standardize: true
  sweeps: 7
- C: 66.03
  ascent_rate: 0.06022
  epsilon: 0.003092
  gamma: 0.001167
  p1: 0.0001189
  p2: 0.002175
  standardize: true
  sweeps: 27
- C: 240.4
  ascent_rate: 0.1006
  epsilon: 0.03788
  gamma: 0.0003079
  p1: 0.009914
  p2: 0.002757
  standardize: true
  sweeps: 65
- C: 1.0
  ascent_rate: 0.5682
  epsilon: 0.06942
  gamma: 0.1655
  p1: 0.136
  p2: 0.4806
  standardize: false
  sweeps: 88
- C: 0.9977
  ascent_rate: 0.5083
  epsilon: 0.1
  gamma: 0.1127
  p1: 0.03283
  p2: 0.6327
  standardize: false
  sweeps: 83
- C: 0.4306
  ascent_rate: 0.5378
  epsilon: 0.04332
  gamma: 0.09583
  p1: 0.5104
  p2: 0.4796
  standardize: false
  sweeps: 137
- C: 0.2427
  ascent_rate: 0.5713
  epsilon: 0.02391
  gamma: 0.1084
  p1: 0.02942
  p2: 0.2117
  standardize: false
  sweeps: 201
- C: 22.12
  ascent_rate: 0.1935
  epsilon: 0.005686
  gamma: 0.0197
  p1: 0.05569
  p2: 0.003755
  standardize: false
  sweeps: 10
- C: 1.0
  ascent_rate: 0.5
  epsilon: 0.1
  gamma: 0.1
  p1: 0.05
  p2: 0.5
  standardize: false
  sweeps: 100
- C: 46.28
  ascent_rate: 0.113
  epsilon: 0.006439
  gamma: 0.002507
  p1: 0.002311
  p2: 0.002512
  standardize: true
  sweeps: 6
