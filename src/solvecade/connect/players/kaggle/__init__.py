"""Playing a file that was written for Kaggle's ConnectX. Private."""

__all__: list[str] = []
