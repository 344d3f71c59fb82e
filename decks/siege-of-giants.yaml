# How to read and write this file: docs/writing-cards.md
name: Siege of Giants
name_zh: 巨人攻城
colors: [blue]
plan: Crush their deck as you attack, and strike again with Raid.
plan_zh: 每次攻击都粉碎对手的牌库，再用强袭连续出击。
cards:
  BSS04-099: 4  # Battlebeast Babirush
  BSS04-100: 3  # Simian Warrior Mon Goku
  BSS05-096: 4  # Warrior of Light Gaius
  BSS03-086: 4  # Giant Platoon
  BSS04-090: 3  # Gladiator Squalo
  BSS03-084: 3  # Warhammer Gordon
  BSS04-102: 3  # Harp Princess Pollon
  BSS03-083: 2  # Giant King Randolph
  BSS05-086: 4  # Warrior Monk Khakkhara
  BSS06-077: 3  # Water Golem
  PR-074: 2  # Great Aurumancer Synthetria
  BSS04-086: 2  # Deepsea Emperor Hydra
  BSS06-076: 2  # Scales Giant Kiffa Libra
  BSS06-097: 3  # Temple of a Thousand Mercies
  BSS03-119: 2  # Rock Pillar Aquapolis
  BSS03-135: 3  # Strong Draw
  ST06-014: 3  # Flood Stream
sideboard:
  BSS03-103: 2  # Fantastical Monk Sanzor
  BSS01-127: 3  # Absolute Ice Shield
  BSS04-138: 2  # Call of the Deep
  BSS04-136: 3  # Raging Tide
