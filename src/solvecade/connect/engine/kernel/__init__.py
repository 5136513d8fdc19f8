"""The compiled search. Private.

Only the compiler's process imports these modules. `geometry` says how they make either a tuned
kernel, for one board shape, or a general one, for any.
"""

__all__: list[str] = []
