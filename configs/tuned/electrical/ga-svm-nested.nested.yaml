# Found by: nsvm reproduce table1-nested --retune --only electrical --column ga-svm-nested --seed 0
search: 19ed9bd3aea82775f9d18d49f8fdc68d
winners:
- C: 2.903
  ascent_rate: 0.1304
  epsilon: 0.01422
  gamma: 0.0239
  p1: 0.9531
  p2: 0.647
  standardize: true
  sweeps: 110
- C: 23.39
  ascent_rate: 0.1994
  epsilon: 0.01169
  gamma: 1.099
  p1: 0.04116
  p2: 0.03204
  standardize: false
  sweeps: 32
- C: 5.001
  ascent_rate: 0.02731
  epsilon: 0.004453
  gamma: 2.389
  p1: 0.0008968
  p2: 0.3307
  standardize: false
  sweeps: 51
- C: 25.4
  ascent_rate: 0.046
  epsilon: 0.06135
  gamma: 0.109
  p1: 0.004578
  p2: 0.03119
  standardize: true
  sweeps: 121
- C: 7.006
  ascent_rate: 0.302
  epsilon: 0.01184
  gamma: 0.01634
  p1: 0.001319
  p2: 0.08607
  standardize: true
  sweeps: 85
- C: 6.266
  ascent_rate: 0.9017
  epsilon: 0.09552
  gamma: 0.01385
  p1: 0.01264
  p2: 0.01115
  standardize: true
  sweeps: 61
- C: 45.7
  ascent_rate: 1.056
  epsilon: 0.09396
  gamma: 0.00621
  p1: 0.02411
  p2: 0.5228
  standardize: true
  sweeps: 834
- C: 558.6
  ascent_rate: 0.01445
  epsilon: 0.01001
  gamma: 3.997
  p1: 0.006579
  p2: 0.01242
  standardize: false
  sweeps: 117
- C: 1.553
  ascent_rate: 0.2328
  epsilon: 0.003225
  gamma: 0.9678
  p1: 0.0001485
  p2: 0.02208
  standardize: false
  sweeps: 246
- C: 1.793
  ascent_rate: 0.3555
  epsilon: 0.0631
  gamma: 0.02669
  p1: 0.03206
  p2: 0.7023
  standardize: true
  sweeps: 81
- C: 149.1
  ascent_rate: 0.01468
  epsilon: 0.006843
  gamma: 21.68
  p1: 0.2083
  p2: 1.769
  standardize: false
  sweeps: 88
- C: 1.977
  ascent_rate: 0.08174
  epsilon: 0.01751
  gamma: 1.529
  p1: 0.009574
  p2: 1.324
  standardize: false
  sweeps: 36
- C: 21.02
  ascent_rate: 1.409
  epsilon: 0.1436
  gamma: 0.007412
  p1: 0.02556
  p2: 0.3317
  standardize: true
  sweeps: 268
- C: 4.392
  ascent_rate: 0.1613
  epsilon: 0.04114
  gamma: 7.25
  p1: 0.0002604
  p2: 0.6483
  standardize: false
  sweeps: 29
- C: 181.6
  ascent_rate: 0.06312
  epsilon: 0.01212
  gamma: 9.987
  p1: 0.0007148
  p2: 0.003421
  standardize: false
  sweeps: 53
- C: 10.36
  ascent_rate: 0.01062
  epsilon: 0.07222
  gamma: 0.5225
  p1: 0.2727
  p2: 0.001286
  standardize: true
  sweeps: 285
- C: 11.66
  ascent_rate: 0.2557
  epsilon: 0.1246
  gamma: 0.037
  p1: 0.6783
  p2: 0.008169
  standardize: true
  sweeps: 118
- C: 130.3
  ascent_rate: 0.1285
  epsilon: 0.003684
  gamma: 0.04236
  p1: 0.04075
  p2: 0.02414
  standardize: true
  sweeps: 5
- C: 9.557
  ascent_rate: 0.8468
  epsilon: 0.01048
  gamma: 0.1009
  p1: 0.00215
  p2: 0.1435
  standardize: true
  sweeps: 481
- C: 4.561
  ascent_rate: 0.0256
  epsilon: 0.01361
  gamma: 11.98
  p1: 0.1512
  p2: 0.04501
  standardize: false
  sweeps: 63
