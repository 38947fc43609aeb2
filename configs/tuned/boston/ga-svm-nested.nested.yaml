# Found by: nsvm reproduce table1-nested --retune --only boston --column ga-svm-nested --seed 0
search: d904ceefc1deb3cd1594494156a2700a
winners:
- C: 13.63
  ascent_rate: 0.1508
  epsilon: 0.004624
  gamma: 0.03279
  p1: 0.0008166
  p2: 0.2465
  standardize: true
  sweeps: 84
- C: 4.158
  ascent_rate: 0.7108
  epsilon: 0.1573
  gamma: 0.04313
  p1: 0.07547
  p2: 0.548
  standardize: true
  sweeps: 94
- C: 3.355
  ascent_rate: 0.4447
  epsilon: 0.02596
  gamma: 0.06781
  p1: 0.0128
  p2: 0.5008
  standardize: true
  sweeps: 145
- C: 5.909
  ascent_rate: 0.4325
  epsilon: 0.2732
  gamma: 0.04784
  p1: 0.03835
  p2: 0.09979
  standardize: true
  sweeps: 107
- C: 4.696
  ascent_rate: 0.6769
  epsilon: 0.05129
  gamma: 0.8715
  p1: 0.0008718
  p2: 0.1355
  standardize: false
  sweeps: 327
- C: 1.71
  ascent_rate: 0.4572
  epsilon: 0.0549
  gamma: 0.05989
  p1: 0.2063
  p2: 0.6634
  standardize: true
  sweeps: 175
- C: 2.489
  ascent_rate: 1.103
  epsilon: 0.00448
  gamma: 0.04612
  p1: 0.1156
  p2: 0.001425
  standardize: true
  sweeps: 862
- C: 2.022
  ascent_rate: 0.1764
  epsilon: 0.1832
  gamma: 0.05779
  p1: 0.1046
  p2: 0.2143
  standardize: true
  sweeps: 58
- C: 2.114
  ascent_rate: 0.217
  epsilon: 0.01158
  gamma: 1.047
  p1: 0.001494
  p2: 0.001316
  standardize: false
  sweeps: 781
- C: 2.892
  ascent_rate: 1.293
  epsilon: 0.241
  gamma: 0.1236
  p1: 0.01625
  p2: 0.1119
  standardize: true
  sweeps: 32
- C: 4.749
  ascent_rate: 0.7193
  epsilon: 0.1006
  gamma: 0.0553
  p1: 0.02142
  p2: 0.4051
  standardize: true
  sweeps: 133
- C: 90.29
  ascent_rate: 0.01997
  epsilon: 0.05948
  gamma: 0.02991
  p1: 0.007371
  p2: 0.2087
  standardize: true
  sweeps: 688
- C: 11.27
  ascent_rate: 0.9947
  epsilon: 0.08648
  gamma: 0.02547
  p1: 0.009739
  p2: 2.349
  standardize: true
  sweeps: 231
- C: 1.143
  ascent_rate: 0.2088
  epsilon: 0.04626
  gamma: 0.7133
  p1: 0.0005906
  p2: 0.5656
  standardize: false
  sweeps: 253
- C: 1.066
  ascent_rate: 0.07039
  epsilon: 0.02656
  gamma: 1.7
  p1: 0.0001221
  p2: 0.01609
  standardize: false
  sweeps: 175
- C: 4.206
  ascent_rate: 0.4295
  epsilon: 0.105
  gamma: 0.05443
  p1: 0.03952
  p2: 2.753
  standardize: true
  sweeps: 347
- C: 17.11
  ascent_rate: 0.3081
  epsilon: 0.0923
  gamma: 0.02709
  p1: 0.9993
  p2: 0.01676
  standardize: true
  sweeps: 847
- C: 12.42
  ascent_rate: 0.8886
  epsilon: 0.1153
  gamma: 0.02895
  p1: 0.2822
  p2: 2.625
  standardize: true
  sweeps: 100
- C: 3.8
  ascent_rate: 0.07764
  epsilon: 0.007878
  gamma: 0.5618
  p1: 0.482
  p2: 0.05267
  standardize: false
  sweeps: 675
- C: 0.9949
  ascent_rate: 0.1129
  epsilon: 0.005811
  gamma: 1.134
  p1: 0.06553
  p2: 0.3279
  standardize: false
  sweeps: 981
