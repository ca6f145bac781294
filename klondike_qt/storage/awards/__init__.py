"""The awards. Nothing is stored of them: each belongs to the first record that completed it."""
