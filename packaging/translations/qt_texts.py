"""Qt's own words that a player meets, under Qt's contexts. Only lupdate reads this file.

Qt has no catalogue for some of our languages, and names keys with signs in others. What our
catalogues say for these comes before what Qt's say.
"""

from klondike_qt.text import Text

BUTTONS = (
    Text("QPlatformTheme", "OK", "Standard button of a dialog"),
    Text("QPlatformTheme", "Cancel", "Standard button of a dialog"),
    Text("QPlatformTheme", "Close", "Standard button of a dialog"),
    Text("QPlatformTheme", "&Yes", "Standard button of a question"),
    Text("QPlatformTheme", "&No", "Standard button of a question"),
    Text("QGnomeTheme", "&OK", "Standard button of a dialog"),
    Text("QGnomeTheme", "&Cancel", "Standard button of a dialog"),
    Text("QGnomeTheme", "&Close", "Standard button of a dialog"),
)
KEYS = (
    Text("QShortcut", "Ctrl", "The key, as printed on your keyboards: often unchanged"),
    Text("QShortcut", "Shift", "The key, as players call it in 'Shift+F1': often unchanged"),
    Text("QShortcut", "Alt", "The key, as printed on your keyboards: often unchanged"),
    Text("QShortcut", "Esc", "The Escape key, as printed on your keyboards: often unchanged"),
    Text("QShortcut", "Tab", "The tabulator key, as players call it: often unchanged"),
    Text("QShortcut", "Backspace", "The key, as players call it: often unchanged"),
    Text("QShortcut", "Del", "The Delete key, as printed on your keyboards: often unchanged"),
    Text("QShortcut", "End", "The key that is the opposite of Home: often unchanged"),
    Text("QShortcut", "Menu", "The key that opens a context menu"),
    Text("QShortcut", "Left", "The arrow key, in a word that a voice can read"),
    Text("QShortcut", "Right", "The arrow key, in a word that a voice can read"),
    Text("QShortcut", "Up", "The arrow key, in a word that a voice can read"),
    Text("QShortcut", "Down", "The arrow key, in a word that a voice can read"),
)
TEXT_MENUS = (
    Text("QLineEdit", "&Undo", "In a text field's menu"),
    Text("QLineEdit", "&Redo", "In a text field's menu"),
    Text("QLineEdit", "Cu&t", "In a text field's menu"),
    Text("QLineEdit", "&Copy", "In a text field's menu"),
    Text("QLineEdit", "&Paste", "In a text field's menu"),
    Text("QLineEdit", "Delete", "In a text field's menu"),
    Text("QLineEdit", "Select All", "In a text field's menu"),
    Text("QWidgetTextControl", "&Copy", "In the menu of a page of text"),
    Text("QWidgetTextControl", "Select All", "In the menu of a page of text"),
)
# Qt shows its own chooser where the desktop offers none.
FILE_CHOOSER = (
    Text("QFileDialog", "&Look in:", "File chooser: label of the folder"),
    Text("QFileDialog", "File &name:", "File chooser: label of a text field"),
    Text("QFileDialog", "Files of &type:", "File chooser: label of a list"),
    Text("QFileDialog", "&Open", "File chooser: button"),
    Text("QFileDialog", "&Save", "File chooser: button"),
    Text("QFileDialog", "%1 already exists.\nDo you want to replace it?", "Keep %1, a file's name"),
)
MAC_MENU = (
    Text("MAC_APPLICATION_MENU", "About %1", "As macOS words it. Keep %1, the game's name."),
    Text("MAC_APPLICATION_MENU", "Preferences...", "As macOS words it: Settings"),
    Text("MAC_APPLICATION_MENU", "Services", "As macOS words it in every application's menu"),
    Text("MAC_APPLICATION_MENU", "Hide %1", "As macOS words it. Keep %1, the game's name."),
    Text("MAC_APPLICATION_MENU", "Hide Others", "As macOS words it: other applications"),
    Text("MAC_APPLICATION_MENU", "Show All", "As macOS words it: all applications"),
    Text("MAC_APPLICATION_MENU", "Quit %1", "As macOS words it. Keep %1, the game's name."),
    Text("QCocoaMenuItem", "Cut", "In macOS's Edit menu"),
    Text("QCocoaMenuItem", "Copy", "In macOS's Edit menu"),
    Text("QCocoaMenuItem", "Paste", "In macOS's Edit menu"),
    Text("QCocoaMenuItem", "Select All", "In macOS's Edit menu"),
)
