# Each fit learns its own length scales and noise.
kernel: {choice: [matern52, matern32], start: matern52}
spread: {log: [0.1, 10], start: 1}
