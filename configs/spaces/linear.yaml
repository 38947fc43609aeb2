alpha: {log: [0.000001, 10000], start: 1}
