# The paper's gradient ascent, equations 9 and 10: λ, P1 and P2.
ascent_rate: {log: [0.01, 1.5], start: 0.5}
p1: {log: [0.0001, 1], start: 0.05}
p2: {log: [0.001, 3], start: 0.5}
