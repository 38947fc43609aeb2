max_features: {linear: [0.05, 1], start: 0.4}
min_samples_leaf: {log_integer: [1, 50], start: 2}
