# How to read and write this file: docs/writing-cards.md
code: ST04
name: Forbidden Magic
name_zh: 禁忌魔法
color: yellow
motto: Dance around your opponent with tactical magic!
motto_zh: 绕着对手跳着舞，一边用着战术魔法！
families_zh:
  Fabled Beast: 幻兽
  Angel: 天使
  Otherlander: 异乡人
  Fair Folk: 妖精
  Lyric Bird: 歌鸟
  Wanderfae: 漂精

cards:
  - id: ST04-001
    name: Calamity Beast Chaos Pegasoros
    name_zh: 灾祸兽混沌天马
    copies: 2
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
        rule: {do: bonus_bp, amount: 2000, who: {side: yours, cost: 2}}
      - levels: [3]
        when: attacks
        steps:
          - {do: refresh, target: {select: 2, side: yours, cost: 2}}

  - id: ST04-002
    name: Rapier Knight Cat-Sith
    name_zh: 细剑骑士凯特西
    copies: 3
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
        steps:
          - {do: sift, count: 2, cost: 2}

  - id: ST04-003
    name: Airavatah
    name_zh: 神象艾拉瓦塔
    copies: 3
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
        steps:
          - {do: summon, source: trash, cards: {cost: 2}}

  - id: ST04-004
    name: Al-Mi'raj
    name_zh: 独角兔阿尔米拉杰
    copies: 3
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
        when: blocked
        who: {side: yours, this: false, cost: 2}
        steps:
          - {do: refresh, target: this}

  - id: ST04-005
    name: Chain Angel
    name_zh: 锁链天使
    copies: 3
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
        when: soul_paid_for_magic
        steps:
          - {do: forbid_block, target: {select: 1, side: opposing}}
      - levels: [2, 3]
        keyword: luster

  - id: ST04-006
    name: Sword Angel
    name_zh: 剑之天使
    copies: 3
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
    copies: 4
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
    copies: 3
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
    copies: 3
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
        steps:
          - {do: search, look: view, count: 4, cards: {type: magic}}
      - levels: [3]
        during: your_attack_step
        when: destroyed_in_battle
        who: {side: yours, cost: 2}
        steps:
          - {do: refresh, target: this}

  - id: ST04-010
    name: Prince Pentan
    name_zh: 企鹅王子
    copies: 3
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
        steps:
          - {do: sift, cost: 2}

  - id: ST04-011
    name: Freezstal
    name_zh: 冰晶精灵
    copies: 3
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
        when: destroyed_in_battle
        who: {side: yours, cost: 2}
        steps:
          - {do: draw}

  - id: ST04-012
    name: Spiral Tower
    name_zh: 螺旋之塔
    copies: 3
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: placed
        steps:
          - {do: summon, source: hand, payment: free, cards: {cost: 2}}
      - levels: [2]
        during: your_attack_step
        rescue: {side: yours, color: yellow}

  - id: ST04-013
    name: Soap Bubble Lakeside
    name_zh: 肥皂泡湖畔
    copies: 3
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: destroyed
        who: {side: yours, max_cost: 3}
        steps:
          - {do: sift, cost: same}
      - levels: [2]
        during: your_attack_step
        rule: {do: unblockable, who: {side: yours, color: yellow}, by: {side: opposing, has: when_blocks}}

  - id: ST04-014
    name: Imaginary Gate
    name_zh: 幻想之门
    copies: 4
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - burst: summon_effect_resolved
        steps:
          - {do: discard, side: yours, count: 2}
          - {do: retrieve, count: 2, up_to: true, cards: {max_cost: 2}}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}

  - id: ST04-015
    name: Puppet Strings
    name_zh: 傀儡之线
    copies: 4
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    effects:
      - burst: spirit_destroyed
        steps:
          - {do: refresh, target: {select: 1, side: yours, color: yellow}}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 3000, target: {select: 1}}

  - id: ST04-016
    name: Drowsy Fumes
    name_zh: 催眠烟雾
    copies: 3
    type: magic
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    effects:
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: -2000, target: {select: 1, side: opposing}}
