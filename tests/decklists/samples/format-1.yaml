format: 1
name: "Wings and Whiskers"
cards:
  ST03-002: 3  # Greygarmr
  ST04-002: 3  # Rapier Knight Cat-Sith
  ST04-004: 4  # Al-Mi'raj
  ST04-006: 4  # Sword Angel
  ST04-012: 2  # Spiral Tower
  ST04-016: 4  # Drowsy Fumes
  ST05-001: 2  # Rooster Zodiac Emperor Gale Phoenix
  ST05-003: 4  # Leafbeak Toucan
  ST05-006: 4  # Leafwolf
  ST05-007: 4  # Forest Quillbeast Porcu-Pine
  ST05-009: 4  # Antman Soldier
  ST05-010: 4  # Caprihorn
  ST05-013: 3  # Airborne Crag
  ST05-015: 4  # Needle Shot
  ST06-015: 1  # Blitz
sideboard:
  ST03-014: 3  # Holy Elixir
  ST06-015: 2  # Blitz
