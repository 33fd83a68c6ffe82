"""What it takes to write a game down and trust it when it is read back: lines, patches, checks and dice."""
