# How to read and write this file: docs/writing-cards.md
name: Sacred Grove
name_zh: 神树之林
colors: [white, green]
plan: Fill the field with tokens, then Ascend one into Mistletein.
plan_zh: 用衍生物铺满战场，再以其一转召出神树。
cards:
  BSS04-060: 4  # Heavy Tank Osmi
  BSS05-068: 4  # Android Galar
  BSS02-080: 2  # Fluffmingo
  BSS03-057: 3  # Android Weland
  BSS04-076: 3  # Barkmaiden Leucerium
  BSS05-067: 4  # Tundra Forager Ptarmigan
  BSS01-069: 4  # Valkyrie Mist
  BSS02-042: 3  # Gunsmith Mime
  PR-051: 4  # Winterfae Budmium
  PR-073: 2  # Supersonic Leucerium Shadow
  BSS05-066: 4  # Sacred Tree Priestess Azuma
  BSS05-064: 3  # Sacred Tree Mistletein
  BSS05-111: 2  # Sacred Wood Research Lab
  BSS01-129: 3  # Counter Sword
  BSS04-128: 2  # Blizzard Wall
  BSS05-131: 3  # Seed Bullet
sideboard:
  BSS05-056: 3  # Hyperdimensional Diva Valkyrie Lyra
  BSS05-132: 2  # Binding Branch
  BSS01-127: 3  # Absolute Ice Shield
  BSS02-133: 2  # Thorn Prison
