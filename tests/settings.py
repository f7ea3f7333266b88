"""The product's settings, with a throwaway data folder and quick password hashing."""

import atexit
import os
import shutil
import tempfile

os.environ["GAUNTLET_DATA"] = tempfile.mkdtemp(prefix="gauntlet-tests-")
atexit.register(shutil.rmtree, os.environ["GAUNTLET_DATA"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

TIME_ZONE = "UTC"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file locks as it does in production; a database in memory does not.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
