# Found by: nsvm reproduce table1-nested --retune --only boston --column libsvm-nested --seed 0
search: 6fd2c028eae774be9875f19cb3f17220
winners:
- C: 121.3
  epsilon: 0.06471
  gamma: 0.1322
  standardize: false
- C: 6.363
  epsilon: 0.2597
  gamma: 0.0467
  standardize: true
- C: 0.8642
  epsilon: 0.01915
  gamma: 2.657
  standardize: false
- C: 115.3
  epsilon: 0.0412
  gamma: 0.009409
  standardize: true
- C: 5.991
  epsilon: 0.03215
  gamma: 1.019
  standardize: false
- C: 56.58
  epsilon: 0.02599
  gamma: 0.1707
  standardize: false
- C: 5.369
  epsilon: 0.005085
  gamma: 0.03799
  standardize: true
- C: 6.271
  epsilon: 0.2043
  gamma: 0.06199
  standardize: true
- C: 16.35
  epsilon: 0.01212
  gamma: 0.03622
  standardize: true
- C: 2.186
  epsilon: 0.2132
  gamma: 0.1167
  standardize: true
- C: 133.2
  epsilon: 0.01042
  gamma: 0.006196
  standardize: true
- C: 23.99
  epsilon: 0.03452
  gamma: 0.01385
  standardize: true
- C: 294.2
  epsilon: 0.006528
  gamma: 0.03906
  standardize: false
- C: 4.44
  epsilon: 0.185
  gamma: 0.07456
  standardize: true
- C: 7.73
  epsilon: 0.04521
  gamma: 0.4891
  standardize: false
- C: 9.212
  epsilon: 0.03317
  gamma: 0.7795
  standardize: false
- C: 0.6098
  epsilon: 0.02703
  gamma: 1.531
  standardize: false
- C: 2.55
  epsilon: 0.03814
  gamma: 0.7788
  standardize: false
- C: 0.5862
  epsilon: 0.02674
  gamma: 1.96
  standardize: false
- C: 13.5
  epsilon: 0.04644
  gamma: 0.03837
  standardize: true
