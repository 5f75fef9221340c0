"""Coverage-guided fuzzing under the sanitizers: `make fuzz`."""
