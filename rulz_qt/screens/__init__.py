"""The screens round a game. None imports another: each asks `MainWindow.go` for the next."""
