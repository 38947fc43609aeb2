# For both SVMs on digits, whose 64 pixels already share one unit.
standardize: {choice: [false, true], start: false}
C: {log: [0.3, 300], start: 10}
gamma: {log: [0.001, 2], start: 0.1}
