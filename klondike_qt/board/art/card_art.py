"""The former home of the icons."""

from .icons import app_icon, tool_icon

__all__ = ["app_icon", "tool_icon"]
