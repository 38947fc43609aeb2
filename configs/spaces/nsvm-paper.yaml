extends: [svm, ascent, networks]
standardize: null
C: {log: [0.1, 100], start: 3}
gamma: {log: [0.02, 50], start: 1}
ascent_rate: {log: [0.03, 1.5], start: 0.5}
epochs: {log_integer: [2, 60], start: 20}
sweeps: {log_integer: [1, 20], start: 5}
learning_rate: {log: [0.001, 3], start: 0.1}
