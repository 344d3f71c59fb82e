# How to read and write this file: docs/writing-cards.md
name: Frost Fortress
name_zh: 寒霜要塞
colors: [white]
plan: Hold the line behind Armor, then Ascend and sweep their field.
plan_zh: 凭装甲守住防线，再以转召扫清对手的战场。
cards:
  BSS04-060: 4  # Heavy Tank Osmi
  BSS03-057: 4  # Android Weland
  BSS04-066: 2  # Pangorelin
  BSS01-063: 4  # Raccoon Guard
  BSS04-054: 3  # Gatliphant
  BSS01-069: 4  # Valkyrie Mist
  BSS04-057: 2  # Viking Leef
  BSS06-049: 3  # Yakmobile
  BSS01-052: 3  # Fortress God Knight Odin Type-X
  BSS04-056: 3  # Red Eric
  BSS01-059: 2  # Dinosaur Harrier Turborex
  PR-038: 3  # Mecharmor Fortress Sawback Turtle
  BSS02-044: 2  # Merged Mechlord Mammoth Aegis
  BSS04-052: 3  # Frost Tiger Heavy Armor Form
  BSS01-129: 4  # Counter Sword
  BSS04-128: 4  # Blizzard Wall
sideboard:
  BSS03-056: 3  # Shield Soldier Baldr
  BSS03-130: 2  # Eternal Shield
  BSS01-127: 3  # Absolute Ice Shield
  BSS01-131: 2  # Dream Blizzard
