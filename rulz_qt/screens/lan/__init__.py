"""Playing over the local network, up to the moment the game starts: host, join, lobby."""
