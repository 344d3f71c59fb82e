# How to read and write this file: docs/writing-cards.md
code: ST04
name: Forbidden Magic
name_zh: 禁忌魔法
color: yellow
motto: Dance around your opponent with tactical magic!
motto_zh: 绕着对手跳着舞，一边用着战术魔法！
cards:
  ST04-001: 2  # Calamity Beast Chaos Pegasoros
  ST04-002: 3  # Rapier Knight Cat-Sith
  ST04-003: 3  # Airavatah
  ST04-004: 3  # Al-Mi'raj
  ST04-005: 3  # Chain Angel
  ST04-006: 3  # Sword Angel
  ST04-007: 4  # Axe Angel
  ST04-008: 3  # Arcana Prince Obero
  ST04-009: 3  # Grimoire Fairy
  ST04-010: 3  # Prince Pentan
  ST04-011: 3  # Freezstal
  ST04-012: 3  # Spiral Tower
  ST04-013: 3  # Soap Bubble Lakeside
  ST04-014: 4  # Imaginary Gate
  ST04-015: 4  # Puppet Strings
  ST04-016: 3  # Drowsy Fumes
