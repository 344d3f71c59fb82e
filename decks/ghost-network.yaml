# How to read and write this file: docs/writing-cards.md
name: Ghost Network
name_zh: 幽灵网络
colors: [purple, white]
plan: Strip and return their blockers, then Link for two life a blow.
plan_zh: 抽空或弹回对手的防御者，再用链接一击夺走两点生命。
cards:
  BSS05-068: 2  # Android Galar
  BSS03-057: 3  # Android Weland
  BSS06-029: 4  # Bonodile
  BSS06-023: 3  # Conjured Crane
  BSS06-054: 2  # Outraged Max
  BSS06-056: 4  # Dark Caribou
  BSS06-027: 4  # Talisman Technician Maitreya
  BSS06-049: 4  # Yakmobile
  BSS06-017: 4  # Dread Conjuration Garan
  BSS06-028: 3  # Networked Wardmancer Hannya
  BSS06-020: 3  # Fallen Monk Kokugo
  BSS06-026: 4  # Onmyoji Abe-no-Covenant
  BSS06-055: 2  # Conjuration Puppet Knight
  BSS06-090: 2  # Thousand Spears Battlefield
  BSS01-129: 3  # Counter Sword
  BSS04-128: 3  # Blizzard Wall
sideboard:
  BSS01-039: 3  # Beldegor of the Dark World Seven
  BSS06-094: 2  # Mercury Sea Factory Isle
  BSS01-127: 3  # Absolute Ice Shield
  BSS06-110: 2  # Scroll of Binding
