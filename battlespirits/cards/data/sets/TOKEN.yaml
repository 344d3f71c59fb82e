# How to read and write this file: docs/writing-cards.md
cards:
  - id: TOKEN-ANTMAN
    name: Antman Token
    name_zh: 蚁人衍生物
    rarity: token
    type: spirit
    colors: [green]
    cost: 0
    symbols: [green]
    families: [Carapite, Token]
    levels: [{cores: 1, bp: 1000}]

  - id: TOKEN-MECHA
    name: Mecha Token
    name_zh: 机甲衍生物
    rarity: token
    type: spirit
    colors: [white]
    cost: 0
    symbols: [white]
    families: [Mecha, Token]
    levels: [{cores: 1, bp: 3000}]

  - id: TOKEN-GOLEM
    name: Golem Token
    name_zh: 魔像衍生物
    rarity: token
    type: spirit
    colors: [blue]
    cost: 0
    symbols: [blue]
    families: [Golem, Token]
    levels: [{cores: 1, bp: 10000}]

  - id: TOKEN-MECHA-LEAF-KINDRED
    name: Mecha Leaf Kindred Token
    name_zh: 机甲叶族衍生物
    rarity: token
    type: spirit
    colors: [white, green]
    cost: 0
    symbols: [white/green]
    families: [Mecha, Leaf Kindred, Token]
    levels: [{cores: 1, bp: 2000}]

  - id: TOKEN-SUPSPRITE-SMALL
    name: Small Supsprite Token
    name_zh: 小型飨灵衍生物
    rarity: token
    type: spirit
    colors: [yellow, blue]
    cost: 0
    symbols: [yellow/blue]
    families: [Supsprite, Token]
    levels: [{cores: 1, bp: 1000}]

  - id: TOKEN-SUPSPRITE-MEDIUM
    name: Medium Supsprite Token
    name_zh: 中型飨灵衍生物
    rarity: token
    type: spirit
    colors: [yellow, blue]
    cost: 0
    symbols: [yellow/blue]
    families: [Supsprite, Token]
    levels: [{cores: 1, bp: 3000}]

  - id: TOKEN-SUPSPRITE-LARGE
    name: Large Supsprite Token
    name_zh: 大型飨灵衍生物
    rarity: token
    type: spirit
    colors: [yellow, blue]
    cost: 0
    symbols: [yellow/blue]
    families: [Supsprite, Token]
    levels: [{cores: 1, bp: 6000}]
