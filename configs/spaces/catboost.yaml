learning_rate: {log: [0.005, 0.2], start: 0.03}
depth: {integer: [3, 9], start: 6}
l2_leaf_reg: {log: [1, 30], start: 3}
