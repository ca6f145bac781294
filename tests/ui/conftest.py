"""The kit is tried inside dialogs, so it borrows their fixture."""

from tests.dialogs.conftest import shown

__all__ = ["shown"]
