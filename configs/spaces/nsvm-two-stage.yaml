extends: nsvm
epochs: null
pretrain_epochs: {log_integer: [3, 100], start: 3, late: true}
