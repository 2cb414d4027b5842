"""Folders that ship beside the packages, in a checkout and in a wheel alike."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
MIGRATIONS = ROOT / "migrations"
STATIC = ROOT / "static"
TEMPLATES = ROOT / "templates"
TRANSLATIONS = ROOT / "translations"
