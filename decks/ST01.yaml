# How to read and write this file: docs/writing-cards.md
code: ST01
name: Dragon Onslaught
name_zh: 龙之猛攻
color: red
motto: Crush your opponent's spirits with relentless attacks!
motto_zh: 用无情的攻击碾压对手的战魂！
cards:
  ST01-001: 2  # Nebula Dragon Andromeda
  ST01-002: 3  # Galaxy Dragon Andrometeos
  ST01-003: 3  # Imperial Thunder Dragon Siegwurm
  ST01-004: 3  # Raineedle
  ST01-005: 3  # Quicksand Dragon
  ST01-006: 3  # Moonbow Dragoon
  ST01-007: 3  # Blade Dino Parasaur
  ST01-008: 3  # Blazing Boar
  ST01-009: 4  # Dragron Trooper
  ST01-010: 3  # Dragno Shock Troop
  ST01-011: 3  # Dragron Captain
  ST01-012: 3  # Scorched Battlefield
  ST01-013: 3  # Star Altar
  ST01-014: 4  # Charged Draw
  ST01-015: 4  # Landmine
  ST01-016: 3  # Fire Wall
