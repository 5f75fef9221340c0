"""Stands in for asyncio, which Pyodide imports as it starts. Nothing in the site awaits."""
