"""The shows that follow a win. `shows.py` lists them."""
