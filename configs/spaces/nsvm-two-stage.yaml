extends: nsvm
epochs: null
pretrain_epochs: {log_integer: [2, 300], start: 50}
