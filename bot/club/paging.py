"""Long lists are shown a page at a time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ListPage:
    number: int  # from 0
    pages: int
    size: int

    @classmethod
    def nearest(cls, wanted: int, items: int, size: int) -> "ListPage":
        """Give the page nearest to the one wanted.

        The list may have shrunk since a button was posted.
        """
        pages = max(1, -(-items // size))
        return cls(min(max(wanted, 0), pages - 1), pages, size)

    @property
    def offset(self) -> int:
        return self.number * self.size
