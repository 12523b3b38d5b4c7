"""The things themselves: where each counter lies, and which move a click on it makes."""
