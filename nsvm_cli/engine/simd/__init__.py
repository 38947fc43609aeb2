"""The vector type, the array layout and the compiler that the engine is written in."""
