# How to read and write this file: docs/writing-cards.md
code: ST05
name: Verdant Wings
name_zh: 苍翠之翼
color: green
motto: Swiftly, into battle!
motto_zh: 神速，进入战场！
families_zh:
  Preybird: 猛禽
  Bladebeast: 剑兽
  Carapite: 壳人
  Wildsoul: 游魂
  Plantfolk: 树魔

cards:
  - id: ST05-001
    name: Rooster Zodiac Emperor Gale Phoenix
    name_zh: 酉皇疾风凤凰
    copies: 2
    type: spirit
    colors: [green]
    cost: 8
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 6, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        during: either_attack_step
        when: wins
        who: {this: true, or_else: {side: yours, keyword: swift}}
        steps:
          - {do: exhaust, target: {select: 1, side: opposing}}
      - levels: [2, 3]
        when: attacks
        steps:
          - {do: exhaust, target: {select: 1, side: opposing}}

  - id: ST05-002
    name: Emerald Greatbird Aldeed
    name_zh: 翡翠巨鸟阿尔迪德
    copies: 3
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - levels: [1, 2]
        when: summoned
        steps:
          - {do: exhaust, target: {select: 1, side: opposing}}
      - levels: [2]
        when: attacks
        steps:
          - {do: gain_cores}

  - id: ST05-003
    name: Leafbeak Toucan
    name_zh: 叶喙巨嘴鸟
    copies: 3
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]

  - id: ST05-004
    name: Viscount Minoba
    name_zh: 米诺巴子爵
    copies: 3
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - keyword: swift

  - id: ST05-005
    name: Explosive Charger Branboar
    name_zh: 爆冲兽布兰野猪
    copies: 3
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 9000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: summoned
        who: {side: yours}
        steps:
          - {do: change_bp, amount: 2000, target: this}
      - levels: [2]
        during: battling
        when: wins_alone
        steps:
          - {do: refresh, target: this}

  - id: ST05-006
    name: Leafwolf
    name_zh: 叶狼
    copies: 3
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 3000}, {cores: 5, bp: 4000}]
    effects:
      - keyword: swift

  - id: ST05-007
    name: Forest Quillbeast Porcu-Pine
    name_zh: 森林针兽豪猪
    copies: 3
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}]

  - id: ST05-008
    name: Viridian Dragonrider Grun
    name_zh: 碧绿龙骑士格伦
    copies: 3
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - when: destroyed_by_opponent
        steps:
          - {do: gain_cores, count: 2}
      - levels: [2, 3]
        during: attacking
        when: battle_ends
        steps:
          - do: may
            cost: {do: release_cores, count: 2}
            steps:
              - {do: change_bp, amount: 3000, target: {select: 1, side: yours}}

  - id: ST05-009
    name: Antman Soldier
    name_zh: 蚁人士兵
    copies: 3
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}]

  - id: ST05-010
    name: Caprihorn
    name_zh: 卷角山羊
    copies: 3
    type: spirit
    colors: [green]
    cost: 1
    reductions: [green]
    symbols: [green]
    families: [Wildsoul]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: step_begins
        only_if: {holds_soul: true}
        steps:
          - {do: recover_cores}

  - id: ST05-011
    name: Matangole
    name_zh: 蘑菇怪玛坦戈
    copies: 4
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Plantfolk]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        steps:
          - do: may
            cost: {do: exhaust, target: this}
            steps:
              - {do: add_cores, target: this}

  - id: ST05-012
    name: Sacred Tree Stump City
    name_zh: 神木树桩之城
    copies: 3
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {do: bonus_bp, amount: 1000, who: {side: yours, first_attacker: true}, for_each: {side: yours, color: green}}
      - levels: [2]
        during: opposing_attack_step
        when: opponent_takes_life
        steps:
          - {do: draw}

  - id: ST05-013
    name: Airborne Crag
    name_zh: 浮空岩山
    copies: 3
    type: nexus
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: summoned
        who: {side: yours}
        steps:
          - {do: change_bp, amount: 2000, target: it}
      - levels: [2]
        during: your_end_step
        when: step_begins
        steps:
          - {do: refresh, target: {select: all, side: yours, soul: true}}

  - id: ST05-014
    name: Savage Power
    name_zh: 野性之力
    copies: 4
    type: magic
    colors: [green]
    cost: 3
    reductions: [green, green]
    effects:
      - burst: spirit_destroyed
        steps:
          - {do: summon, source: hand, payment: reserve, cards: {color: green}}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}

  - id: ST05-015
    name: Needle Shot
    name_zh: 飞针射击
    copies: 4
    type: magic
    colors: [green]
    cost: 3
    reductions: [green, green]
    effects:
      - timing: [main, flash]
        steps:
          - {do: exhaust, target: {select: 1, side: opposing}}

  - id: ST05-016
    name: Multiple Cores
    name_zh: 晶核增殖
    copies: 3
    type: magic
    colors: [green]
    cost: 2
    reductions: [green]
    effects:
      - burst: summon_effect_resolved
        steps:
          - {do: exhaust, target: {select: 1, side: opposing}}
        then: main
      - timing: [main]
        steps:
          - {do: add_cores, target: {select: 1, side: yours}}
