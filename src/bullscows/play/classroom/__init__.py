"""A class: its room, its pupils, their races and their programs."""
