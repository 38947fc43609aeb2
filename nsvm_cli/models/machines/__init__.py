"""The SVM and the NSVM."""
