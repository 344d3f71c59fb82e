# How to read and write this file: docs/writing-cards.md
code: ST03
name: Aegis of the Machine
name_zh: 机械之盾
color: white
motto: Rule the field with an iron defence!
motto_zh: 用铁一般的防御控制战场！
cards:
  ST03-001: 2  # Divine Moonsky Beast Fanatech Elk
  ST03-002: 3  # Greygarmr
  ST03-003: 3  # Mechatrice
  ST03-004: 3  # Mechawing Duck
  ST03-005: 3  # Hollowbeast Glassbear
  ST03-006: 3  # Mobile Golem
  ST03-007: 3  # Brontech
  ST03-008: 3  # Buffalong Bill
  ST03-009: 3  # Seabeast Dugong
  ST03-010: 4  # Iceblader Brigid
  ST03-011: 3  # Frosttree Goddess Eir
  ST03-012: 3  # Spring of Norn
  ST03-013: 3  # Heaven-Piercing Castle
  ST03-014: 4  # Holy Elixir
  ST03-015: 4  # Dream Bomb
  ST03-016: 3  # Protection Aura
