# How to read and write this file: docs/writing-cards.md
name: Tyrant's Graveyard
name_zh: 暴龙墓场
colors: [red, purple]
plan: Force blocks with Confront. What dies comes back from the trash.
plan_zh: 用激突迫使对手防御，倒下的战魂从废弃区归来。
cards:
  BSS02-017: 2  # Armor Lizardon
  BSS05-017: 4  # Soulhorse
  BSS06-007: 4  # Euparlance
  BSS01-039: 4  # Beldegor of the Dark World Seven
  BSS05-015: 4  # Crimson Knight
  BSS06-008: 4  # Tricerasoldier
  BSS06-023: 3  # Conjured Crane
  PR-045: 2  # Venom Raptor
  BSS05-013: 4  # Grave Megalo
  PR-057: 4  # Blackblade Dragon Rexbeat Saurer
  BSS05-014: 2  # Dinosaur Knight Dentus
  BSS05-012: 3  # Brutal Dino Tyrantosaurus
  BSS01-108: 2  # Rotting Swamp
  BSS01-118: 4  # Starblessed Draw
  BSS03-120: 4  # Ritual Fire
sideboard:
  BSS01-122: 3  # Deadly Balance
  BSS01-127: 3  # Absolute Ice Shield
  PR-001: 2  # Ferrarl Slash
  BSS05-118: 2  # Hellcrack
