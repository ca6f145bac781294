"""The game frozen by PyInstaller into one folder, the bundle, which every package wraps."""
