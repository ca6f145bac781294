"""The short sounds that go with events, and the mixer that plays them."""
