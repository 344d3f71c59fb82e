# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST03-001
    name: Divine Moonsky Beast Fanatech Elk
    name_zh: 月天神兽法纳泰克麋鹿
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: blocks
        do:
          forbid: [{destroyed: this, by: opponent, how: [battle, destroy]}, {cores_removed: this, by: opponent}]
          to: this
      - levels: [2, 3]
        during: opposing_end_step
        when: step_begins
        if: {life: you, is: {min: {life: you, at_start: true}}}
        do: {cores: 1, from: life, of: opponent, to: spent}

  - id: ST03-002
    name: Greygarmr
    name_zh: 灰狼加姆
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [red, white]}
      - {levels: [2, 3], when: blocks, do: {bp: 3000}}

  - id: ST03-003
    name: Mechatrice
    name_zh: 机械鸡蛇
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: [look: 2, {move: {in: looked, select: any}, to: bottom}, {move: looked, to: top}]
      - {levels: [2], when: blocks, do: {return: {opposing: 1, cost: 2-}}}

  - id: ST03-004
    name: Mechawing Duck
    name_zh: 机翼鸭
    type: spirit
    colors: [white]
    cost: 1
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {returned: opposing}
        do: {cores: 1, from: void, to: this}

  - id: ST03-005
    name: Hollowbeast Glassbear
    name_zh: 空洞兽玻璃熊
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], when: blocks, if: holds_soul, do: {cores: 1, from: void, to: this}}

  - id: ST03-006
    name: Mobile Golem
    name_zh: 机动魔像
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]

  - id: ST03-007
    name: Brontech
    name_zh: 机械雷兽
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}]

  - id: ST03-008
    name: Buffalong Bill
    name_zh: 野牛比尔
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white]
    symbols: [white]
    families: [Giant Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: blocks, do: {return: {opposing: 1, cost: 5-}}}
      - {levels: [3], during: your_attack_step, rule: {allow: block_effects_on_attack, who: yours}}

  - id: ST03-009
    name: Seabeast Dugong
    name_zh: 海兽儒艮
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Giant Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]

  - id: ST03-010
    name: Iceblader Brigid
    name_zh: 冰刃姬布里吉德
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}]
    effects:
      - {levels: [1, 2], when: destroyed, if: holds_soul, do: {return: {opposing: 1}}}
      - {levels: [2], when: blocks, do: {skip_refresh: {opposing: 1}}}

  - id: ST03-011
    name: Frosttree Goddess Eir
    name_zh: 霜树女神埃尔
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: {cores: 1, from: void, to: {yours: 1, has: when_blocks}}

  - id: ST03-012
    name: Spring of Norn
    name_zh: 诺伦之泉
    type: nexus
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1]
        during: opposing_attack_step
        when: step_begins
        do: {refresh: {yours: 1, has: no_effects}}
      - levels: [2]
        during: opposing_attack_step
        when: step_begins
        do: {refresh: {yours: all, has: no_effects}}

  - id: ST03-013
    name: Heaven-Piercing Castle
    name_zh: 穿天之城
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_turn
        when: {draws: opponent, how: effect}
        do: {may: {pay: soul}, then: {draw: 1}}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, has: when_blocks}}
        do: {cores: {up_to: 2}, from: spent, to: it}

  - id: ST03-014
    name: Holy Elixir
    name_zh: 神圣灵药
    type: magic
    colors: [white]
    cost: 4
    reductions: [white]
    effects:
      - {burst: summon_effect_resolved, do: {cores: 2, from: void, to: spent}, then: flash}
      - {timing: flash, do: [{refresh: {yours: 2}, as: refreshed}, {forbid: attacks, to: refreshed}]}

  - id: ST03-015
    name: Dream Bomb
    name_zh: 梦幻炸弹
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white]
    effects:
      - {burst: life_lost, do: {return: {opposing: 1, type: nexus}}, then: flash}
      - {timing: [main, flash], do: {return: {opposing: 1}}}

  - id: ST03-016
    name: Protection Aura
    name_zh: 守护灵气
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - {timing: [main, flash], if: opposing_turn, do: {bp: 3000, to: yours}}
