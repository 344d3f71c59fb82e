# How to read and write this file: docs/writing-cards.md
code: ST02
name: Call of the Curse
name_zh: 诅咒的呼唤
color: purple
motto: Strip your opponent's cores and watch them crumble from within!
motto_zh: 移除对手的晶核，让对手从内部瓦解！
cards:
  ST02-001: 2  # Dark King Snake Pendocles
  ST02-002: 3  # Dragonaga Assassin
  ST02-003: 3  # Segro Snake
  ST02-004: 4  # Mummirra
  ST02-005: 3  # Demo Bones
  ST02-006: 3  # Mummyphant
  ST02-007: 3  # Okapandle
  ST02-008: 3  # Dark Knight Florence
  ST02-009: 3  # Skull Fly
  ST02-010: 3  # Phasmobat
  ST02-011: 3  # Stray Soul
  ST02-012: 3  # Dark Grail
  ST02-013: 3  # Purple Smoke Valley
  ST02-014: 4  # Poison Shot
  ST02-015: 4  # Core Drain
  ST02-016: 3  # Bloody Rain
