"""Routes under /api are public. Those under /internal serve our own pages, and may change."""
