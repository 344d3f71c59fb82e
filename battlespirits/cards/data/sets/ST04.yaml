# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST04-001
    name: Calamity Beast Chaos Pegasoros
    name_zh: 灾祸兽混沌天马
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 3, bp: 6000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        rule: {bp: 2000, who: {side: yours, cost: 2}}
      - {levels: [3], when: attacks, do: {refresh: {yours: 2, cost: 2}}}

  - id: ST04-002
    name: Rapier Knight Cat-Sith
    name_zh: 细剑骑士凯特西
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [reveal: 2, return: {in: looked, cost: 2}, {move: looked, to: trash}]

  - id: ST04-003
    name: Airavatah
    name_zh: 神象艾拉瓦塔
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: destroyed
        do: {may: {play: {in: trash, type: spirit, cost: 2}}}

  - id: ST04-004
    name: Al-Mi'raj
    name_zh: 独角兔阿尔米拉杰
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        when: {blocked: {side: yours, other: true, cost: 2}}
        do: {refresh: this}

  - id: ST04-005
    name: Chain Angel
    name_zh: 锁链天使
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        during: your_turn
        when: {used: yours, how: soul, from: [hand, burst]}
        do: {forbid: blocks, to: {opposing: 1}}
      - {levels: [2, 3], keyword: luster}

  - id: ST04-006
    name: Sword Angel
    name_zh: 剑之天使
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]

  - id: ST04-007
    name: Axe Angel
    name_zh: 斧之天使
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]

  - id: ST04-008
    name: Arcana Prince Obero
    name_zh: 秘仪王子奥贝罗
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]

  - id: ST04-009
    name: Grimoire Fairy
    name_zh: 魔导书妖精
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [look: 4, return: {in: looked, select: 1, type: magic}, {move: looked, to: bottom}]
      - levels: [3]
        during: your_attack_step
        when: {destroyed: {side: yours, cost: 2}, how: battle}
        do: {refresh: this}

  - id: ST04-010
    name: Prince Pentan
    name_zh: 企鹅王子
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [reveal: 1, return: {in: looked, cost: 2}, {move: looked, to: trash}]

  - id: ST04-011
    name: Freezstal
    name_zh: 冰晶精灵
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Wanderfae]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: {destroyed: {side: yours, cost: 2}, how: battle}
        do: {draw: 1}

  - id: ST04-012
    name: Spiral Tower
    name_zh: 螺旋之塔
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: placed
        do: {may: {play: {in: hand, type: spirit, cost: 2}, free: true}}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, color: yellow}}
        at: once
        if: {exists: {in: it, present: true}}
        do: {may: {exhaust: this}, then: {return: {in: it, select: 1}}}

  - id: ST04-013
    name: Soap Bubble Lakeside
    name_zh: 肥皂泡湖畔
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: {destroyed: {side: yours, cost: 3-}}
        do: [reveal: 1, return: {in: looked, shares: {cost: it}}, {move: looked, to: trash}]
      - levels: [2]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, color: yellow}, by: {side: opposing, has: when_blocks}}}

  - id: ST04-014
    name: Imaginary Gate
    name_zh: 幻想之门
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - burst: summon_effect_resolved
        do: [mill: 2, return: {in: trash, select: 2, up_to: true, type: spirit, cost: 2-}]
        then: flash
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: ST04-015
    name: Puppet Strings
    name_zh: 傀儡之线
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    effects:
      - {burst: spirit_destroyed, do: {refresh: {yours: 1, color: yellow}}, then: flash}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: ST04-016
    name: Drowsy Fumes
    name_zh: 催眠烟雾
    type: magic
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    effects:
      - {timing: [main, flash], do: {bp: -2000, to: {opposing: 1}}}
