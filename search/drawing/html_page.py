"""The shell of a self-contained HTML page."""

from importlib.resources import files

from wordconfig.drawing.svg import escaped

POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
"""The browser itself holds the page to loading nothing."""


def asset(folder: str, name: str) -> str:
    return files(f"wordconfig.{folder}").joinpath("data", name).read_text(encoding="utf-8")


def html_page(title: str, style: str, body: str) -> str:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{escaped(title)}</title>
<style>
{asset("drawing", "style.css")}{style}</style>
</head>
<body>
{body}</body>
</html>
"""
