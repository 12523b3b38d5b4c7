"""One file a screen. A screen says what to show and what input does; it holds no rules."""
