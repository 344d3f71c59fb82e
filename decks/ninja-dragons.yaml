# How to read and write this file: docs/writing-cards.md
name: Ninja Dragons
name_zh: 忍者龙军
colors: [red, green]
plan: Attack with a small spirit, then swap in a larger one with Agile.
plan_zh: 先用小型战魂攻击，再以烈神速换上更强的战魂。
cards:
  BSS02-017: 3  # Armor Lizardon
  BSS02-085: 2  # Fire Antman
  BSS06-070: 4  # Forest Scout Pheasant
  BSS02-080: 2  # Fluffmingo
  BSS04-076: 3  # Barkmaiden Leucerium
  BSS06-014: 4  # Punchbeast Kingaroo
  BSS06-013: 4  # Samurai Dragron
  BSS06-010: 4  # Warrior Dragon Rindo
  BSS06-067: 4  # Woodpath Ninja Hagakure Hanzo
  BSS06-012: 4  # Arbor Dragonoid Century Dragron
  BSS06-011: 4  # Dragon Warlord Skyfall Owari
  BSS06-096: 2  # Infinite Stairs of the Forgotten Temple
  BSS01-118: 4  # Starblessed Draw
  BSS03-120: 4  # Ritual Fire
  BSS06-113: 2  # Enveloping Flame Whirlwind
sideboard:
  BSS05-132: 3  # Binding Branch
  BSS01-127: 3  # Absolute Ice Shield
  PR-001: 2  # Ferrarl Slash
  BSS06-101: 2  # Ninjutsu: Owari's Judgment
