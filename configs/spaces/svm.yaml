# Every SVM's ranges. On standardised data they suit any units.
extends: units
C: {log: [0.03, 1000], start: 1}
gamma: {log: [0.0003, 100], start: 0.1}
epsilon: {log: [0.003, 1.5], start: 0.1, tasks: [regression]}
