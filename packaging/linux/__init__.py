"""The Linux packages, their desktop files, and the system packages that the project needs."""
