"""Boggle over HTTP."""
