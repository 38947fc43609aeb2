"""The loops that only the autoencoders need."""
