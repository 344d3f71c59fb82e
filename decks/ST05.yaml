# How to read and write this file: docs/writing-cards.md
code: ST05
name: Verdant Wings
name_zh: 苍翠之翼
color: green
motto: Swiftly, into battle!
motto_zh: 神速，进入战场！
cards:
  ST05-001: 2  # Rooster Zodiac Emperor Gale Phoenix
  ST05-002: 3  # Emerald Greatbird Aldeed
  ST05-003: 3  # Leafbeak Toucan
  ST05-004: 3  # Viscount Minoba
  ST05-005: 3  # Explosive Charger Branboar
  ST05-006: 3  # Leafwolf
  ST05-007: 3  # Forest Quillbeast Porcu-Pine
  ST05-008: 3  # Viridian Dragonrider Grun
  ST05-009: 3  # Antman Soldier
  ST05-010: 3  # Caprihorn
  ST05-011: 4  # Matangole
  ST05-012: 3  # Sacred Tree Stump City
  ST05-013: 3  # Airborne Crag
  ST05-014: 4  # Savage Power
  ST05-015: 4  # Needle Shot
  ST05-016: 3  # Multiple Cores
