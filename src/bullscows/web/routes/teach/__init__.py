"""The lesson, the workshop and worksheets."""
