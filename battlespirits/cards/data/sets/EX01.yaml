# How to read and write this file: docs/writing-cards.md
cards:
  - id: EX01-001
    name: Fire Elemental Rubeus
    name_zh: 火元素鲁贝乌斯
    rarity: C
    type: spirit
    colors: [red]
    cost: 0
    symbols: [red]
    families: [Elemental]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - {levels: [1], rule: {forbid: attacks}}
      - {levels: [2], when: destroyed, do: {draw: 1}}

  - id: EX01-002
    name: Shadow Elemental Amethystus
    name_zh: 影元素阿梅西斯
    rarity: C
    type: spirit
    colors: [purple]
    cost: 0
    symbols: [purple]
    families: [Elemental]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - {levels: [1], rule: {forbid: attacks}}
      - {levels: [2], when: destroyed, do: {draw: 1}}

  - id: EX01-003
    name: Ice Elemental Snowbit
    name_zh: 冰元素雪比特
    rarity: C
    type: spirit
    colors: [white]
    cost: 0
    symbols: [white]
    families: [Elemental]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - {levels: [1], rule: {forbid: attacks}}
      - {levels: [2], when: destroyed, do: {draw: 1}}

  - id: EX01-004
    name: Sweets Elemental Gingerbloom
    name_zh: 甜点元素姜花
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 0
    symbols: [yellow]
    families: [Elemental]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - {levels: [1], rule: {forbid: attacks}}
      - {levels: [2], when: destroyed, do: {draw: 1}}

  - id: EX01-005
    name: Jewel Dragon Smagg
    name_zh: 宝石龙斯玛格
    rarity: X
    type: spirit
    colors: [red]
    cost: 4
    symbols: [red]
    families: [Ruin Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 7, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        rule:
          treat: {colors: [purple, white, yellow, green, blue], symbol_colors: [purple, white, yellow, green, blue]}
      - {levels: [1, 2, 3], when: summoned, if: {value: hand, is: {below: opposing_hand}}, do: {draw: 1}}
      - {levels: [2, 3], when: summoned, do: {cores: 1, from: void, to: spent}}

  - id: EX01-006
    name: Ruby Radiance
    name_zh: 红宝石光辉
    rarity: R
    type: magic
    colors: [red]
    cost: 2
    reductions: [red]
    effects:
      - timing: [main, flash]
        do:
          - {bp: 2000, to: {yours: 1}}
          - {if: {symbols: {side: yours, type: any}, color: red, is: 3+}, then: {draw: 1}}

  - id: EX01-007
    name: Amethyst Radiance
    name_zh: 紫水晶光辉
    rarity: R
    type: magic
    colors: [purple]
    cost: 2
    reductions: [purple]
    effects:
      - timing: [main, flash]
        do:
          - {bp: 2000, to: {yours: 1}}
          - {if: {symbols: {side: yours, type: any}, color: purple, is: 3+}, then: {draw: 1}}

  - id: EX01-008
    name: Diamond Radiance
    name_zh: 钻石光辉
    rarity: R
    type: magic
    colors: [white]
    cost: 2
    reductions: [white]
    effects:
      - timing: [main, flash]
        do:
          - {bp: 2000, to: {yours: 1}}
          - {if: {symbols: {side: yours, type: any}, color: white, is: 3+}, then: {draw: 1}}

  - id: EX01-009
    name: Topaz Radiance
    name_zh: 黄玉光辉
    rarity: R
    type: magic
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    effects:
      - timing: [main, flash]
        do:
          - {bp: 2000, to: {yours: 1}}
          - {if: {symbols: {side: yours, type: any}, color: yellow, is: 3+}, then: {draw: 1}}
