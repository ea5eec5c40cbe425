"""The ways in which a contradiction may be the reader's own mistake, and so no error.

A `dispute` holds a contradiction with its `surroundings` and the `traces` of the board's effect in
the text. The `trial` tries it against the misreadings of `story`, `dice`, `answers` and `details`.
"""
