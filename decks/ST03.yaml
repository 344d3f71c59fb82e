# How to read and write this file: docs/writing-cards.md
code: ST03
name: Aegis of the Machine
name_zh: 机械之盾
color: white
motto: Rule the field with an iron defence!
motto_zh: 用铁一般的防御控制战场！
families_zh:
  Machine Beast: 机兽
  Mecha: 机甲
  Giant Beast: 巨兽
  Ice Princess: 冰姬

cards:
  - id: ST03-001
    name: Divine Moonsky Beast Fanatech Elk
    name_zh: 月天神兽法纳泰克麋鹿
    copies: 2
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
        steps:
          - {do: protect, target: this}
      - levels: [2, 3]
        during: opposing_end_step
        when: step_begins
        only_if: {no_life_lost: true}
        steps:
          - {do: take_life}

  - id: ST03-002
    name: Greygarmr
    name_zh: 灰狼加姆
    copies: 3
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        keyword: armor
        colors: [red, white]
      - levels: [2, 3]
        when: blocks
        steps:
          - {do: change_bp, amount: 3000, target: this}

  - id: ST03-003
    name: Mechatrice
    name_zh: 机械鸡蛇
    copies: 3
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
        steps:
          - {do: arrange, count: 2}
      - levels: [2]
        when: blocks
        steps:
          - {do: return_to_hand, target: {select: 1, side: opposing, max_cost: 2}}

  - id: ST03-004
    name: Mechawing Duck
    name_zh: 机翼鸭
    copies: 3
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
        when: returned
        who: {side: opposing}
        steps:
          - {do: add_cores, target: this}

  - id: ST03-005
    name: Hollowbeast Glassbear
    name_zh: 空洞兽玻璃熊
    copies: 3
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2]
        when: blocks
        only_if: {holds_soul: true}
        steps:
          - {do: add_cores, target: this}

  - id: ST03-006
    name: Mobile Golem
    name_zh: 机动魔像
    copies: 3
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
    copies: 3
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
    copies: 3
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white]
    symbols: [white]
    families: [Giant Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        when: blocks
        steps:
          - {do: return_to_hand, target: {select: 1, side: opposing, max_cost: 5}}
      - levels: [3]
        during: your_attack_step
        rule: {do: block_effects_on_attack, who: {side: yours}}

  - id: ST03-009
    name: Seabeast Dugong
    name_zh: 海兽儒艮
    copies: 3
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
    copies: 4
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: destroyed
        only_if: {holds_soul: true}
        steps:
          - {do: return_to_hand, target: {select: 1, side: opposing}}
      - levels: [2]
        when: blocks
        steps:
          - {do: skip_refresh, target: {select: 1, side: opposing}}

  - id: ST03-011
    name: Frosttree Goddess Eir
    name_zh: 霜树女神埃尔
    copies: 3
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
        steps:
          - {do: add_cores, target: {select: 1, side: yours, has: when_blocks}}

  - id: ST03-012
    name: Spring of Norn
    name_zh: 诺伦之泉
    copies: 3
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
        steps:
          - {do: refresh, target: {select: 1, side: yours, has: no_effects}}
      - levels: [2]
        during: opposing_attack_step
        when: step_begins
        steps:
          - {do: refresh, target: {select: all, side: yours, has: no_effects}}

  - id: ST03-013
    name: Heaven-Piercing Castle
    name_zh: 穿天之城
    copies: 3
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_turn
        when: opponent_draws
        steps:
          - do: may
            cost: {do: pay_soul}
            steps:
              - {do: draw}
      - levels: [2]
        during: your_attack_step
        when: attacks
        who: {side: yours, has: when_blocks}
        steps:
          - {do: place_spent_cores, count: 2, target: it}

  - id: ST03-014
    name: Holy Elixir
    name_zh: 神圣灵药
    copies: 4
    type: magic
    colors: [white]
    cost: 4
    reductions: [white]
    effects:
      - burst: summon_effect_resolved
        steps:
          - {do: gain_cores, count: 2, to: spent}
        then: flash
      - timing: [flash]
        steps:
          - {do: refresh, cannot_attack: true, target: {select: 2, side: yours}}

  - id: ST03-015
    name: Dream Bomb
    name_zh: 梦幻炸弹
    copies: 4
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white]
    effects:
      - burst: life_lost
        steps:
          - {do: return_to_hand, target: {select: 1, side: opposing, type: nexus}}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: return_to_hand, target: {select: 1, side: opposing}}

  - id: ST03-016
    name: Protection Aura
    name_zh: 守护灵气
    copies: 3
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - timing: [main, flash]
        during: opposing_turn
        steps:
          - {do: change_bp, amount: 3000, target: {select: all, side: yours}}
