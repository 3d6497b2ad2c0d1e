"""What players do. The terminal and the browser both call these, and nothing below them."""
