"""How many puzzles share the cores and the kernel: blocks, the stream of answers, and arrays."""
