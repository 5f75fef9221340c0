"""The command: parse options, call the library, print."""

import gc

# Imports make many objects and no garbage. Collecting after every 700 would slow each start.
gc.set_threshold(50_000)
