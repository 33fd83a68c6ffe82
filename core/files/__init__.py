"""Reading the files that people type, and saying what is wrong with them."""
