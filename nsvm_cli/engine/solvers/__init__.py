"""The solvers that finish a dual on fixed features."""
