"""Results as text, tables and the atlas page."""
