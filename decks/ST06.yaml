# How to read and write this file: docs/writing-cards.md
code: ST06
name: Bodies of Steel
name_zh: 钢铁之躯
color: blue
motto: Put your nexuses to work and strike hard!
motto_zh: 用上你的核心，沉重一击！
cards:
  ST06-001: 2  # Conquest Myo-oh Nirvana
  ST06-002: 3  # Island Bearer Francis
  ST06-003: 3  # Retainer Myo-oh Rudra
  ST06-004: 4  # Giant Captain Jason
  ST06-005: 3  # Fort Golem
  ST06-006: 3  # Bronze Golem
  ST06-007: 3  # Mithril Golem
  ST06-008: 3  # Rammer Golem
  ST06-009: 3  # Mantigore
  ST06-010: 3  # Hollow Seabeast Emerhydral
  ST06-011: 4  # Battlebeast Bulltopdog
  ST06-012: 3  # Ancient Colosseum
  ST06-013: 3  # Honorable Duel
  ST06-014: 4  # Flood Stream
  ST06-015: 3  # Blitz
  ST06-016: 3  # Blessed Cores
