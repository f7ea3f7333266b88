#!/usr/bin/env python3
"""The `gauntlet` command, run from a checkout."""

from config.cli import main

if __name__ == "__main__":
    main()
