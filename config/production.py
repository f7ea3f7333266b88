"""The settings of `serve`: static files are collected, compressed and cached for ever."""

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, DEBUG

if not DEBUG:
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
        "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
    }
    WHITENOISE_USE_FINDERS = False
    WHITENOISE_AUTOREFRESH = False
