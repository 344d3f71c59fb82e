# How to read and write this file: docs/writing-cards.md
name: Fabled Menagerie
name_zh: 幻兽乐园
colors: [yellow]
plan: Draw a card for every beast, and win the race with Blessed.
plan_zh: 每召唤一只幻兽就抽牌，靠圣命在对攻中取胜。
cards:
  BSS04-047: 4  # Cappy Scout
  BSS01-087: 4  # Flying Turtle
  BSS03-046: 2  # Caregiver Sally Flamme
  BSS04-037: 4  # Kachi-Kachi Rabbit
  BSS01-089: 2  # Hippocampo
  BSS04-038: 4  # Kachi-Kachi Tanuki
  BSS06-030: 3  # Hitgirl Nagi
  BSS06-033: 4  # Canis Commander Cu Sith
  PR-025: 4  # Great Eagle Thiazi
  PR-009: 2  # Dual Eagle
  PR-071: 4  # Heavenly Gate Liberator Clavis
  BSS04-035: 4  # Reborn Turtle Mock Genbu
  BSS01-113: 4  # Phantasmal Paradise
  BSS01-133: 3  # Angelic Pressure
  BSS04-125: 2  # Rhetorical Reversal
sideboard:
  BSS04-109: 2  # Ruler Mountains
  BSS03-126: 3  # Discontinue
  BSS01-127: 3  # Absolute Ice Shield
  BSS01-136: 2  # Exhaust Nexus
