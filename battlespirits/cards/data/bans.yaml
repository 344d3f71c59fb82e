# The copies that a tournament allows, in deck and sideboard together. No later list is known.
BSS01-010: 0  # announced 2023-10-20
BSS01-106: 0  # announced 2023-10-20
BSS01-117: 0  # from 2024-10-26
BSS01-119: 1  # announced 2023-10-20
BSS04-114: 0  # from 2024-10-26
PR-006: 0  # announced 2023-10-20
