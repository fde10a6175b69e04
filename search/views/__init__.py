"""Text, SVG and HTML."""
