"""What a phone's page shows and does, as plain data. There is no HTTP in here."""
