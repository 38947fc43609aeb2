seed: 0
kind: consistency
name: consistency
title: 'Consistency: does the risk approach the Bayes risk?'
notes:
- The fixed λ is the schedule's first value. A smaller one would level off too, but lower and later.
- The theory is for a fixed kernel. The NSVM learns its kernel from the same rows, so its curve is a measurement
  that no theorem here backs.
columns:
  scheduled:
    model: ga-svm
    title: RBF, scheduled λ
    settings:
      rule: convergent
      gamma: 3
  fixed:
    model: ga-svm
    title: RBF, fixed λ
    settings:
      rule: convergent
      gamma: 3
    scheduled: false
  linear:
    model: ga-svm
    title: Linear, scheduled λ
    settings:
      rule: convergent
      kernel: linear
  nsvm:
    model: nsvm
    title: NSVM, scheduled λ
    settings:
      gamma: 3
runs: 8
regression:
  noise: 0.3
sizes:
- 50
- 100
- 200
- 400
- 800
- 1600
- 3200
- 6400
regularization: 0.01
decay: 0.45
epsilon: 0.1
classification:
  contrast: 0.9
