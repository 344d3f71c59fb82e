# How to read and write this file: docs/writing-cards.md
name: Skybinder Dragons
name_zh: 缚天之龙
colors: [red]
plan: Burn away their spirits, then fly past blockers with Astral.
plan_zh: 先烧掉对手的小型战魂，再凭星界越过其余防线。
cards:
  BSS02-017: 4  # Armor Lizardon
  ST01-004: 4  # Raineedle
  BSS04-003: 4  # Cometwyrm
  BSS02-008: 4  # Blue Sky Dragon Windrake
  BSS05-001: 4  # Skybinder Knight Zmeitza
  ST01-002: 2  # Galaxy Dragon Andrometeos
  BSS04-011: 2  # Thunder Dragonlord Rayblitz
  PR-044: 4  # Drago Claw
  BSS05-002: 2  # Thunderclap Dragon
  ST01-001: 3  # Nebula Dragon Andromeda
  PR-032: 2  # Overlord Dragon Vandalizer
  PR-069: 2  # Fulldragon Skybinder Zmeitza
  BSS01-101: 2  # Volcanic Canyon
  BSS01-118: 4  # Starblessed Draw
  BSS01-127: 2  # Absolute Ice Shield
  BSS03-120: 4  # Ritual Fire
  BSS01-119: 1  # Volcanic Break
sideboard:
  BSS01-014: 2  # Flame Emperor Agniffon
  BSS01-127: 2  # Absolute Ice Shield
  PR-001: 2  # Ferrarl Slash
  BSS01-121: 2  # Burning Force
  BSS06-100: 2  # Soaring Dragon King's Supremacy
