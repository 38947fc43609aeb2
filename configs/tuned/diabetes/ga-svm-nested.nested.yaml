# Found by: nsvm reproduce table1-nested --retune --only diabetes --column ga-svm-nested --seed 0
search: fe9d9df169f035c1075d84d3939a43cd
winners:
- C: 622.0
  ascent_rate: 0.707
  epsilon: 0.004139
  gamma: 0.01018
  p1: 0.008364
  p2: 0.9435
  standardize: true
  sweeps: 267
- C: 8.49
  ascent_rate: 0.6886
  epsilon: 0.05021
  gamma: 0.7655
  p1: 0.002032
  p2: 0.4971
  standardize: false
  sweeps: 76
- C: 37.01
  ascent_rate: 0.9269
  epsilon: 0.01012
  gamma: 0.7484
  p1: 0.0005826
  p2: 0.6335
  standardize: false
  sweeps: 116
- C: 0.7855
  ascent_rate: 0.2534
  epsilon: 0.166
  gamma: 3.057
  p1: 0.8627
  p2: 1.084
  standardize: false
  sweeps: 51
- C: 1.834
  ascent_rate: 0.8525
  epsilon: 0.1102
  gamma: 1.121
  p1: 0.214
  p2: 0.03756
  standardize: false
  sweeps: 19
- C: 530.4
  ascent_rate: 0.3275
  epsilon: 1.175
  gamma: 0.03436
  p1: 0.0001803
  p2: 0.001313
  standardize: true
  sweeps: 532
- C: 419.4
  ascent_rate: 0.5896
  epsilon: 0.04796
  gamma: 0.7454
  p1: 0.0001616
  p2: 1.241
  standardize: false
  sweeps: 21
- C: 638.6
  ascent_rate: 0.1096
  epsilon: 0.4381
  gamma: 0.1186
  p1: 0.001615
  p2: 0.09737
  standardize: true
  sweeps: 17
- C: 192.4
  ascent_rate: 0.3854
  epsilon: 0.1622
  gamma: 0.9316
  p1: 0.9477
  p2: 0.01076
  standardize: false
  sweeps: 732
- C: 44.07
  ascent_rate: 0.9834
  epsilon: 0.1613
  gamma: 1.238
  p1: 0.06243
  p2: 0.7264
  standardize: false
  sweeps: 115
- C: 0.9702
  ascent_rate: 0.278
  epsilon: 0.09081
  gamma: 0.7466
  p1: 0.02999
  p2: 0.02783
  standardize: false
  sweeps: 164
- C: 0.189
  ascent_rate: 0.3038
  epsilon: 0.07398
  gamma: 2.11
  p1: 0.02281
  p2: 0.2557
  standardize: false
  sweeps: 45
- C: 44.54
  ascent_rate: 0.3356
  epsilon: 0.1614
  gamma: 2.163
  p1: 0.008197
  p2: 0.0434
  standardize: false
  sweeps: 79
- C: 77.9
  ascent_rate: 0.08402
  epsilon: 0.004135
  gamma: 1.073
  p1: 0.0001003
  p2: 2.525
  standardize: false
  sweeps: 462
- C: 794.5
  ascent_rate: 0.8318
  epsilon: 0.1813
  gamma: 0.3229
  p1: 0.02812
  p2: 0.03777
  standardize: false
  sweeps: 574
- C: 1.067
  ascent_rate: 0.1971
  epsilon: 0.05599
  gamma: 0.6908
  p1: 0.002926
  p2: 1.384
  standardize: false
  sweeps: 176
- C: 58.5
  ascent_rate: 0.5243
  epsilon: 0.04283
  gamma: 0.7541
  p1: 0.005268
  p2: 0.2655
  standardize: false
  sweeps: 42
- C: 0.3246
  ascent_rate: 0.01574
  epsilon: 0.07266
  gamma: 1.135
  p1: 0.0002526
  p2: 0.01668
  standardize: false
  sweeps: 141
- C: 18.58
  ascent_rate: 0.8038
  epsilon: 0.09974
  gamma: 0.6018
  p1: 0.22
  p2: 2.674
  standardize: false
  sweeps: 27
- C: 34.5
  ascent_rate: 0.08806
  epsilon: 0.09089
  gamma: 2.33
  p1: 0.005491
  p2: 0.002844
  standardize: false
  sweeps: 43
