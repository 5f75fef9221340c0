"""Stands in for Pillow, which reportlab imports but needs only for pictures. Our PDFs have none."""

Image = None
