"""What every layer needs: translations, errors, limits, the platform and checked calls."""
