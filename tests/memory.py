"""Marks that are kept in memory alone."""

from gelfand.match.marks import NO_MARKS


class MarkStore:
    _marks = NO_MARKS
    _is_checked = False

    def read(self):
        return self._marks, self._is_checked

    def write(self, before, after):
        self._marks = after

    def set_checked(self, checked):
        self._is_checked = checked
