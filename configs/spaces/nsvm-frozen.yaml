extends: [svm, networks]
gamma: {log: [0.001, 100], start: 1}
output: {choice: [linear, tanh], start: linear}
