"""The formats `words` and `blocks`: games as people type, paste and save them.

`reader` tells the kinds of text apart. A text that fits two kinds is refused, with the way to settle the doubt.
"""
