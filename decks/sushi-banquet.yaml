# How to read and write this file: docs/writing-cards.md
name: Sushi Banquet
name_zh: 寿司盛宴
colors: [yellow, blue]
plan: Grow Supsprites with Feast, while your cooks clear the table.
plan_zh: 用盛宴把飨灵越养越大，同时扫清对手的战场。
cards:
  BSS04-047: 4  # Cappy Scout
  BSS06-086: 4  # Sapphire Screamer
  BSS04-100: 2  # Simian Warrior Mon Goku
  BSS06-042: 4  # Vodyanoy
  BSS06-085: 4  # Waiter Golem
  BSS06-030: 4  # Hitgirl Nagi
  BSS06-040: 4  # Wrestler Golem & Misaki
  BSS06-077: 3  # Water Golem
  PR-071: 2  # Heavenly Gate Liberator Clavis
  BSS06-031: 2  # Gamer Angel Tokiel
  BSS06-082: 3  # Wave Wrestler Orinyama
  BSS06-083: 1  # Giant Angel Magni
  BSS06-092: 4  # Sushi Bullet Train
  BSS06-107: 2  # Cooking! Conveyor Belt Sushi
  BSS06-114: 4  # Cooking! Fishing Hardships
  BSS06-106: 3  # Cooking! Premium Sushi
sideboard:
  BSS06-098: 2  # Big Haul Fishing Trawler
  BSS01-127: 3  # Absolute Ice Shield
  BSS04-138: 3  # Call of the Deep
  BSS04-136: 2  # Raging Tide
