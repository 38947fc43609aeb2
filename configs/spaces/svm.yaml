# Every SVM's ranges. They apply to standardised data, so they suit any units.
C: {log: [0.03, 300], start: 1}
gamma: {log: [0.0003, 10], start: 0.1}
epsilon: {log: [0.003, 1], start: 0.1, tasks: [regression]}
