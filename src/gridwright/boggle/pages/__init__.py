"""Boards and their answer sheets, as SVG and PDF."""
