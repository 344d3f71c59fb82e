# How to read and write this file: docs/writing-cards.md
name: Serpent Coven
name_zh: 蛇之密会
colors: [purple]
plan: Drain cores, and let Curse kill whatever dares to block.
plan_zh: 抽走晶核，再以咒击进攻：谁敢防御就消灭谁。
cards:
  BSS03-025: 2  # Goral Snake
  ST02-005: 3  # Demo Bones
  BSS02-026: 3  # Skullzard
  BSS03-024: 4  # Shaznake
  BSS01-039: 4  # Beldegor of the Dark World Seven
  BSS06-023: 4  # Conjured Crane
  PR-058: 4  # Black Knight Schwart
  BSS01-046: 4  # Dark Lancer Cavaliere
  BSS04-023: 3  # Hakuja the Wizard
  BSS03-022: 2  # Viper Dragon Hsuan Falung
  PR-004: 4  # Blacklance
  BSS01-026: 2  # Grand Underworld Trio Queen Meduke
  PR-070: 2  # Mirror Deity Ouroborsha
  BSS01-108: 2  # Rotting Swamp
  ST02-013: 2  # Purple Smoke Valley
  BSS01-127: 3  # Absolute Ice Shield
  BSS03-123: 2  # Soul Crush
sideboard:
  BSS04-107: 2  # Red Sand Hourglass
  BSS01-122: 3  # Deadly Balance
  BSS01-127: 1  # Absolute Ice Shield
  BSS06-103: 2  # Network Barrier
  BSS05-120: 2  # Death Accompaniment
