"""The SAT route in the open: formulas as files, and encodings and solvers compared."""
