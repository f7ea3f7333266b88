"""What the club stores."""

from challenges.models.members import Member

__all__ = ["Member"]
