# How to read and write this file: docs/writing-cards.md
name: Storm Riders
name_zh: 御风骑手
colors: [green]
plan: Gain cores, exhaust blockers with Gale, and ambush with Swift.
plan_zh: 增加晶核，用暴风使防御者疲劳，再以神速突袭。
cards:
  BSS02-085: 4  # Fire Antman
  BSS04-081: 2  # Mothpede
  BSS02-080: 4  # Fluffmingo
  BSS04-076: 4  # Barkmaiden Leucerium
  BSS05-069: 4  # Eldtree Caretaker Lindel
  BSS06-066: 4  # Heavenly Footless-fowl
  BSS03-065: 3  # Forest Guardian Alraune
  BSS05-075: 2  # Emerald Swordfighter Lemurite
  PR-073: 4  # Supersonic Leucerium Shadow
  BSS03-073: 3  # Black Huntsman Schatten Yaeger
  BSS04-073: 2  # Gale Ninja Antshadow
  BSS06-059: 3  # Scorpoknight Antares Skoll
  BSS03-069: 2  # Heavenly Emperor Fenghuang
  BSS03-115: 3  # Hurricane Highlands
  BSS06-095: 3  # Verdant Gojo Bridge
  BSS02-133: 3  # Thorn Prison
sideboard:
  BSS04-113: 2  # Sacred Totem Poles
  ST05-016: 2  # Multiple Cores
  BSS05-132: 3  # Binding Branch
  BSS01-127: 3  # Absolute Ice Shield
