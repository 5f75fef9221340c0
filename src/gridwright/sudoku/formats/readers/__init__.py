"""One reader for each family of formats. The table in `stream` says when each is tried."""
