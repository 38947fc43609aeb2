"""The autoencoders of sections 4 and 5.2."""
