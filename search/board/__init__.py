"""Games, configurations, duals, misgraphs, named games and families."""
