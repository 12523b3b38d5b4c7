"""What is kept between runs: settings, progress and unfinished games. No pygame here."""
