# The experiments' space for nsvm. The capacity term about doubles a search's time.
extends: nsvm
capacity: {choice: [false, true], start: false, late: true}
