"""A map says where a game's positions lie: on a diamond, along a track, or on cards."""
