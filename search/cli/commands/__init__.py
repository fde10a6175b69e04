"""One module a command, each holding a click command named `command`. They import the library late."""
