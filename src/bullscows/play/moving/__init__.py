"""Moving games between devices, by a file or a link. `merging` is the one rule for both."""
