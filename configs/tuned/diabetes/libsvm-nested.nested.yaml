# Found by: nsvm reproduce table1-nested --retune --only diabetes --column libsvm-nested --seed 0
search: 007df7551e066b666cf1a84f03b2f89a
winners:
- C: 278.6
  epsilon: 0.07795
  gamma: 0.06513
  standardize: false
- C: 0.6638
  epsilon: 0.1761
  gamma: 0.6722
  standardize: false
- C: 115.6
  epsilon: 0.1628
  gamma: 0.205
  standardize: false
- C: 226.6
  epsilon: 0.1903
  gamma: 0.1445
  standardize: false
- C: 4.662
  epsilon: 0.09792
  gamma: 0.1596
  standardize: false
- C: 1.642
  epsilon: 1.224
  gamma: 0.1396
  standardize: true
- C: 147.1
  epsilon: 0.9675
  gamma: 0.03965
  standardize: true
- C: 2.752
  epsilon: 0.2066
  gamma: 1.127
  standardize: false
- C: 2.834
  epsilon: 0.0106
  gamma: 1.959
  standardize: false
- C: 0.8618
  epsilon: 0.1891
  gamma: 2.597
  standardize: false
- C: 43.27
  epsilon: 0.1043
  gamma: 0.01151
  standardize: false
- C: 0.8004
  epsilon: 0.176
  gamma: 5.583
  standardize: false
- C: 562.4
  epsilon: 0.1738
  gamma: 0.1143
  standardize: false
- C: 21.46
  epsilon: 0.005754
  gamma: 0.8582
  standardize: false
- C: 27.33
  epsilon: 0.1935
  gamma: 0.3648
  standardize: false
- C: 1.807
  epsilon: 0.1768
  gamma: 2.017
  standardize: false
- C: 231.7
  epsilon: 1.033
  gamma: 0.02594
  standardize: true
- C: 0.9441
  epsilon: 0.08152
  gamma: 1.851
  standardize: false
- C: 14.56
  epsilon: 0.184
  gamma: 0.7715
  standardize: false
- C: 0.3708
  epsilon: 0.1796
  gamma: 4.774
  standardize: false
