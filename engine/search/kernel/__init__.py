"""The compiled part of the search. It allocates nothing and runs without the GIL.

A position is four integers: the pieces of the side to move, the other side's, the kings of both,
and the side (0 for White, who moves up the board).
"""
