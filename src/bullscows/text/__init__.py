"""What messages are made with. The standard library only."""
