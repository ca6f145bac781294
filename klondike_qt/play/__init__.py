"""The model and controller around the engine. No widgets."""
