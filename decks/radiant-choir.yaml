# How to read and write this file: docs/writing-cards.md
name: Radiant Choir
name_zh: 光辉圣咏
colors: [yellow]
plan: Shrink their spirits to 0 BP, and take the magic back with Luster.
plan_zh: 把对手战魂的BP降到0，再用光芒收回魔法。
cards:
  BSS03-043: 3  # Dagger Angel
  BSS04-047: 4  # Cappy Scout
  BSS03-046: 4  # Caregiver Sally Flamme
  BSS02-060: 3  # Greatshield Angel
  BSS05-043: 3  # Sage Pentan
  BSS05-036: 4  # Knight Aglaea
  BSS06-030: 4  # Hitgirl Nagi
  PR-008: 3  # War Angel Mace Knight
  PR-048: 3  # Pegasus Angel
  PR-071: 4  # Heavenly Gate Liberator Clavis
  BSS03-041: 2  # Judgment Angel Flagellum
  BSS01-133: 4  # Angelic Pressure
  BSS01-135: 3  # Gleam of Hope
  BSS04-125: 2  # Rhetorical Reversal
  BSS04-127: 2  # Lightning Attack
  BSS01-136: 2  # Exhaust Nexus
sideboard:
  BSS04-109: 2  # Ruler Mountains
  BSS03-126: 3  # Discontinue
  BSS01-127: 3  # Absolute Ice Shield
  BSS04-124: 2  # Key of Intrusion
