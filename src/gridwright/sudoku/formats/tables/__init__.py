"""Tables in documents and spreadsheets. Each syntax gives rows of cells, read in one way."""
