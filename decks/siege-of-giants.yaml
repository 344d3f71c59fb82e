# How to read and write this file: docs/writing-cards.md
name: Siege of Giants
name_zh: 巨人攻城
colors: [blue]
plan: Crush their deck as you attack, and strike again with Raid.
plan_zh: 每次攻击都粉碎对手的牌库，再用强袭连续出击。
cards:
  BSS04-099: 4  # Battlebeast Babirush
  BSS06-086: 3  # Sapphire Screamer
  BSS04-100: 4  # Simian Warrior Mon Goku
  BSS05-096: 4  # Warrior of Light Gaius
  BSS03-086: 4  # Giant Platoon
  BSS03-084: 4  # Warhammer Gordon
  BSS06-079: 4  # Violet Lotus Myo-oh
  BSS03-083: 3  # Giant King Randolph
  BSS05-086: 4  # Warrior Monk Khakkhara
  BSS06-077: 4  # Water Golem
  PR-074: 2  # Great Aurumancer Synthetria
  ST06-001: 2  # Conquest Myo-oh Nirvana
  BSS06-097: 3  # Temple of a Thousand Mercies
  BSS03-135: 2  # Strong Draw
  ST06-014: 3  # Flood Stream
sideboard:
  BSS03-103: 2  # Fantastical Monk Sanzor
  BSS01-127: 3  # Absolute Ice Shield
  BSS04-138: 2  # Call of the Deep
  BSS04-136: 3  # Raging Tide
