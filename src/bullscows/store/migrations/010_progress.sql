-- What the choices of a finished game cost, and its costliest mistake. They come from a review,
-- so they are NULL until somebody asks.
ALTER TABLE games ADD COLUMN cost REAL;
ALTER TABLE games ADD COLUMN mistake_row INTEGER;
ALTER TABLE games ADD COLUMN mistake_cost REAL;

-- How the duels went of which this one is the rematch, and the computer's own chance in this one.
ALTER TABLE duels ADD COLUMN wins_0 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN wins_1 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN seed INTEGER;

ALTER TABLE challenges ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
