extends: [svm, ascent]
sweeps: {log_integer: [5, 1000], start: 100}
