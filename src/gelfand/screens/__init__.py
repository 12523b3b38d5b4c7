"""The screens, and the parts that they own. They show models, and hold no rules."""
