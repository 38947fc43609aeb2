"""Compiled numerics: networks, kernels and dual solvers. Arrays in, arrays out."""
