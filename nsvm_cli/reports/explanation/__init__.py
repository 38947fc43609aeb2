"""The text, tables and figures of `nsvm explain` and `nsvm inspect`."""
