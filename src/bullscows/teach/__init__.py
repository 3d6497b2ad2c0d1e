"""The teacher's kit: the lesson, the checker and the worksheet."""
