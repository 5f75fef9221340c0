"""Builds the static site: the web page, and the library compiled for the browser."""
