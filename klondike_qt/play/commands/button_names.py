"""What a gamepad's buttons are called. The makers print different things on them."""

from klondike_qt.text import Text, translate

_PLACES = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder"),
    *("left_trigger", "right_trigger", "back", "start"),
)
# fmt: off
_XBOX = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT",
    Text("Buttons", "View button", "Of an Xbox controller; called Back on older ones"),
    Text("Buttons", "Menu button", "Of an Xbox controller; called Start on older ones"))
_XBOX_360 = (*_XBOX[:-2], "Back", "Start")
_PLAYSTATION = (
    Text("Buttons", "Cross", "The button of a PlayStation controller"),
    Text("Buttons", "Circle", "The button of a PlayStation controller"),
    Text("Buttons", "Square", "The button of a PlayStation controller"),
    Text("Buttons", "Triangle", "The button of a PlayStation controller"),
    "L1", "R1", "L2", "R2")
_NINTENDO = ("B", "A", "Y", "X", "L", "R", "ZL", "ZR",
    Text("Buttons", "Minus", "The button of a Nintendo controller"),
    Text("Buttons", "Plus", "The button of a Nintendo controller"))
_EVERYWHERE = {
    "left": Text("Buttons", "D-pad left", "Of a controller"),
    "right": Text("Buttons", "D-pad right", "Of a controller"),
    "up": Text("Buttons", "D-pad up", "Of a controller"),
    "down": Text("Buttons", "D-pad down", "Of a controller"),
    "left_stick": Text("Buttons", "Left stick press", "Of a controller"),
    "right_stick": Text("Buttons", "Right stick press", "Of a controller"),
    "guide": Text("Buttons", "Home button", "Of a controller: the one with the maker's logo"),
    "extra": Text("Buttons", "Extra button", "Of a controller: share, capture or microphone"),
    "touchpad": Text("Buttons", "Touchpad", "Of a controller"),
}
# fmt: on
# By `SDL_GameControllerType`. Most other gamepads copy the Xbox 360's.
_MODELS: dict[int, tuple[Text | str, ...]] = {
    2: _XBOX,
    3: (*_PLAYSTATION, "Select", "Start"),
    4: (*_PLAYSTATION, "Share", "Options"),
    7: (*_PLAYSTATION, "Create", "Options"),
    **dict.fromkeys((5, 11, 12, 13), _NINTENDO),
}


def button_name(button: str, model: int) -> str:
    if button in _PLACES:
        return str(_MODELS.get(model, _XBOX_360)[_PLACES.index(button)])
    if button in _EVERYWHERE:
        return str(_EVERYWHERE[button])
    if button.startswith("paddle_"):
        text = translate("Buttons", "Paddle {number}", "A button under a controller")
    else:
        text = translate("Buttons", "Button {number}", "Of a joystick or a switch interface")
    return text.format(number=button.removeprefix("paddle_"))
