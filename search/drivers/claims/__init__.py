"""The statements of three Word Ways articles, each with the computation that judges it."""
