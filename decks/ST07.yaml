# How to read and write this file: docs/writing-cards.md
code: ST07
name: Evangelion
name_zh: 福音战士
color: purple
motto: Raise your A.T. Field and send your pilots into battle!
motto_zh: 展开A.T.力场，让驾驶员出击！
cards:
  ST07-001: 3  # EVA-02 -Skydive Unit Type S Components-
  ST07-002: 4  # EVA-02 -Engagement Complete-
  ST07-003: 3  # Evangelion Production Model-02
  ST07-004: 2  # EVA-01 -Operation Yashima-
  ST07-005: 3  # EVA-01 -Berserk-
  ST07-006: 4  # EVA-01 -Attack-
  ST07-007: 4  # Evangelion Test Type-01
  ST07-008: 3  # EVA-00 -Operation Yashima-
  ST07-009: 4  # EVA-00 -Activation Test-
  ST07-010: 3  # Evangelion Proto Type-00
  ST07-011: 2  # Asuka Shikinami Langley
  ST07-012: 2  # Shinji Ikari
  ST07-013: 2  # Rei Ayanami
  ST07-014: 4  # Don't Order Me Around!
  ST07-015: 3  # Shinji's Decision
  ST07-016: 4  # Because It's My Link
