"""Moving games between devices."""
