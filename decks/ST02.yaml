# How to read and write this file: docs/writing-cards.md
code: ST02
name: Call of the Curse
name_zh: 诅咒的呼唤
color: purple
motto: Strip your opponent's cores and watch them crumble from within!
motto_zh: 移除对手的晶核，让对手从内部瓦解！
families_zh:
  Serpent: 妖蛇
  Undead: 不死
  Shadow: 魔影
  Nightling: 夜族
  Darkling: 暗灵

cards:
  - id: ST02-001
    name: Dark King Snake Pendocles
    name_zh: 暗黑蛇王潘多克勒斯
    copies: 2
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        steps:
          - {do: remove_cores, limit: all_but, count: 1, target: {select: 1, side: opposing}}
      - levels: [2, 3]
        when: attacks
        steps:
          - {do: remove_cores, to: spent, target: {select: 1, side: opposing}}

  - id: ST02-002
    name: Dragonaga Assassin
    name_zh: 龙蛇刺客
    copies: 3
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [2, 3]
        keyword: curse
      - levels: [3]
        when: attacks
        only_if: {holds_soul: true}
        steps:
          - {do: draw}

  - id: ST02-003
    name: Segro Snake
    name_zh: 塞格罗蛇
    copies: 3
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        only_if: {holds_soul: true}
        rule: {do: unblockable, by: {side: opposing, cores: 1}}

  - id: ST02-004
    name: Mummirra
    name_zh: 木乃伊米拉
    copies: 4
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: summoned
        steps:
          - {do: remove_cores, target: {select: 1, side: opposing}}

  - id: ST02-005
    name: Demo Bones
    name_zh: 恶魔骸骨
    copies: 3
    type: spirit
    colors: [purple]
    cost: 1
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 3000}]

  - id: ST02-006
    name: Mummyphant
    name_zh: 木乃伊巨象
    copies: 3
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 4, bp: 6000}]

  - id: ST02-007
    name: Okapandle
    name_zh: 烛台霍加狓
    copies: 3
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2]
        keyword: curse

  - id: ST02-008
    name: Dark Knight Florence
    name_zh: 暗黑骑士弗洛伦斯
    copies: 3
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [2]
        keyword: curse

  - id: ST02-009
    name: Skull Fly
    name_zh: 骷髅飞蝇
    copies: 3
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]

  - id: ST02-010
    name: Phasmobat
    name_zh: 幻影蝙蝠
    copies: 3
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [2, 3]
        when: attacks
        only_if: {exists: {side: opposing, cores: 1}}
        steps:
          - {do: draw}

  - id: ST02-011
    name: Stray Soul
    name_zh: 迷途之魂
    copies: 3
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Darkling]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        steps:
          - {do: remove_cores, target: {select: 1, side: opposing, exhausted: true}}

  - id: ST02-012
    name: Dark Grail
    name_zh: 暗黑圣杯
    copies: 3
    type: nexus
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        when: placed
        steps:
          - {do: remove_cores, target: {select: 1, side: opposing, min_cores: 2}}
      - levels: [2]
        during: your_attack_step
        when: destroyed
        who: {side: yours, color: purple}
        steps:
          - {do: draw}

  - id: ST02-013
    name: Purple Smoke Valley
    name_zh: 紫烟之谷
    copies: 3
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: drained
        who: {side: opposing}
        steps:
          - {do: draw}
      - levels: [2]
        during: your_attack_step
        rule: {do: unblockable, who: {side: yours, keyword: curse}, by: {side: opposing, cores: 1}}

  - id: ST02-014
    name: Poison Shot
    name_zh: 毒液射击
    copies: 4
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - burst: spirit_destroyed
        steps:
          - {do: draw}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: remove_cores, target: {select: 1}}

  - id: ST02-015
    name: Core Drain
    name_zh: 晶核吸取
    copies: 4
    type: magic
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    effects:
      - timing: [main]
        steps:
          - {do: remove_cores, limit: up_to, count: 3, target: {select: 1, side: opposing, exhausted: true}}
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}

  - id: ST02-016
    name: Bloody Rain
    name_zh: 血雨
    copies: 3
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - burst: life_lost
        steps:
          - {do: tax_attacks, count: 1}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}
