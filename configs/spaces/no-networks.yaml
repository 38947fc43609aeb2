extends: kernel-machine
standardize: {choice: [true, false], start: true}
gamma: {log: [0.002, 50], start: 0.03}
