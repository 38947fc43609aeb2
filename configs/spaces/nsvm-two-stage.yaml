extends: nsvm
epochs: null
pretrain_epochs: {log_integer: [5, 150], start: 20}
