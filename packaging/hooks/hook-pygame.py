"""Replaces pygame's own hook, which adds its GPL font and, on Windows, every DLL that it has."""

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

datas = collect_data_files("pygame", includes=["pygame_icon*.bmp"])
# SDL2_image loads this only once it meets a PNG, so PyInstaller cannot see the need.
binaries = collect_dynamic_libs("pygame", destdir=".", search_patterns=["libpng*.dll"])
