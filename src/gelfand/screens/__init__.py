"""The screens, a file each. They show models, and hold no rules."""
