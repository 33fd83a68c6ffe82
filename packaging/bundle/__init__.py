"""Building the packages that players install. docs/packaging.md is the manual."""
