"""Game controllers. The code calls one a gamepad, because `Controller` is the game's own class."""
