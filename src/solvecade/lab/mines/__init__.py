"""Minesweeper players, side by side with our solver on the same boards."""
