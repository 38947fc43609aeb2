# Every SVM's ranges. On standardised data they suit any units. The data's own units are a choice
# too, because they weigh the inputs differently, and the paper's sets are already in [0, 1].
standardize: {choice: [true, false], start: true}
C: {log: [0.03, 300], start: 1}
gamma: {log: [0.0003, 100], start: 0.1}
epsilon: {log: [0.003, 1], start: 0.1, tasks: [regression]}
