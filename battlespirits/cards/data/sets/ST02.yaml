# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST02-001
    name: Dark King Snake Pendocles
    name_zh: 暗黑蛇王潘多克勒斯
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
        do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}
      - levels: [2, 3]
        when: attacks
        do: {cores: 1, from: {opposing: 1}, to: spent}

  - id: ST02-002
    name: Dragonaga Assassin
    name_zh: 龙蛇刺客
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [2, 3], keyword: curse}
      - {levels: [3], when: attacks, if: holds_soul, do: {draw: 1}}

  - id: ST02-003
    name: Segro Snake
    name_zh: 塞格罗蛇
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
        if: holds_soul
        rule: {forbid: {blocked: this, by: {side: opposing, cores: 1}}}

  - id: ST02-004
    name: Mummirra
    name_zh: 木乃伊米拉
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
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: ST02-005
    name: Demo Bones
    name_zh: 恶魔骸骨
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
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: curse}

  - id: ST02-008
    name: Dark Knight Florence
    name_zh: 暗黑骑士弗洛伦斯
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [2], keyword: curse}

  - id: ST02-009
    name: Skull Fly
    name_zh: 骷髅飞蝇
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
        if: {exists: {side: opposing, cores: 1}}
        do: {draw: 1}

  - id: ST02-011
    name: Stray Soul
    name_zh: 迷途之魂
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
        do: {cores: 1, from: {opposing: 1, exhausted: true}, to: reserve}

  - id: ST02-012
    name: Dark Grail
    name_zh: 暗黑圣杯
    type: nexus
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        when: placed
        do: {cores: 1, from: {opposing: 1, cores: 2+}, to: reserve}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, color: purple}}
        do: {draw: 1}

  - id: ST02-013
    name: Purple Smoke Valley
    name_zh: 紫烟之谷
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: {destroyed: opposing, by: you, how: cores}
        do: {draw: 1}
      - levels: [2]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, keyword: curse}, by: {side: opposing, cores: 1}}}

  - id: ST02-014
    name: Poison Shot
    name_zh: 毒液射击
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - {burst: spirit_destroyed, do: {draw: 1}, then: flash}
      - {timing: [main, flash], do: {cores: 1, from: {select: 1}, to: reserve}}

  - id: ST02-015
    name: Core Drain
    name_zh: 晶核吸取
    type: magic
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    effects:
      - {timing: main, do: {cores: {up_to: 3}, from: {opposing: 1, exhausted: true}, to: reserve}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: ST02-016
    name: Bloody Rain
    name_zh: 血雨
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - burst: life_lost
        do: {tax: {attacks: opposing}, pay: {cores: 1, from: it, to: reserve}}
        then: flash
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}
