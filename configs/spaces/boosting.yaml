# The number of trees is not searched: each fit chooses it.
learning_rate: {log: [0.02, 0.3], start: 0.06}
max_leaf_nodes: {log_integer: [2, 127], start: 15}
min_samples_leaf: {log_integer: [2, 100], start: 5}
max_features: {linear: [0.1, 1], start: 0.4}
l2_regularization: {log: [0.01, 100], start: 3}
