extends: [svm, ascent, networks]
gamma: {log: [0.01, 100], start: 1}
epochs: {log_integer: [2, 100], start: 30}
sweeps: {log_integer: [1, 20], start: 3}
learning_rate: {log: [0.0001, 3], start: 0.1}
