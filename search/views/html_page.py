"""The shell of a self-contained HTML page."""

from importlib.resources import files

from wordconfig.views.svg import escaped

POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
"""The browser itself holds the page to loading nothing."""


def asset(name: str) -> str:
    return files("wordconfig.views").joinpath("data", name).read_text(encoding="utf-8")


def html_page(title: str, stylesheet: str, body: str) -> str:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{escaped(title)}</title>
<style>
{asset("style.css")}{asset(stylesheet)}</style>
</head>
<body>
{body}</body>
</html>
"""
