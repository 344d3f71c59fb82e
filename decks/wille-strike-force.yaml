# How to read and write this file: docs/writing-cards.md
name: WILLE Strike Force
name_zh: WILLE突击队
colors: [red, green]
plan: Shield your EVAs with A.T. Field while their pilots power them up.
plan_zh: 用A.T.力场保护EVA，再让驾驶员强化它们。
cards:
  BSS02-017: 2  # Armor Lizardon
  BSS06-070: 4  # Forest Scout Pheasant
  CB01-008: 4  # Evangelion Production Model-02'β
  CB01-009: 3  # EVA-02'β -Anchor Cables-
  CB01-042: 4  # EVA-08γ -Armament Container-
  CB01-010: 3  # Evangelion Production Model-02'γ
  CB01-041: 3  # Evangelion Production Model Custom Type-08β
  CB01-006: 2  # EVA-02'γ -Code Triple Seven-
  CB01-002: 4  # New EVA-02α & EVA-08γ
  CB01-004: 4  # New EVA-02α -Operation Yamato-
  CB01-035: 3  # EVA-08γ -Extra Four-in-One State-
  CB01-001: 2  # New EVA-02α -Three-Barreled Gatling Gun-
  CB01-057: 3  # Asuka Shikinami Langley -Operation Yamato-
  CB01-060: 2  # AAA Wunder
  CB01-066: 2  # Mari Makinami Illustrious -Operation Yamato-
  BSS01-118: 3  # Starblessed Draw
  BSS03-120: 2  # Ritual Fire
sideboard:
  BSS01-127: 3  # Absolute Ice Shield
  CB01-078: 3  # So They've Completed It
  CB01-069: 2  # What Kind of Idiot Are You?
  CB01-070: 2  # Don't Do Anything
