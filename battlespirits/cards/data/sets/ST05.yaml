# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST05-001
    name: Rooster Zodiac Emperor Gale Phoenix
    name_zh: 酉皇疾风凤凰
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
        when: {wins: {any: [this, {side: yours, keyword: swift}]}}
        do: {exhaust: {opposing: 1}}
      - {levels: [2, 3], when: attacks, do: {exhaust: {opposing: 1}}}

  - id: ST05-002
    name: Emerald Greatbird Aldeed
    name_zh: 翡翠巨鸟阿尔迪德
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {exhaust: {opposing: 1}}}
      - {levels: [2], when: attacks, do: {cores: 1, from: void, to: reserve}}

  - id: ST05-003
    name: Leafbeak Toucan
    name_zh: 叶喙巨嘴鸟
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
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - swift

  - id: ST05-005
    name: Explosive Charger Branboar
    name_zh: 爆冲兽布兰野猪
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 9000}]
    effects:
      - {levels: [1, 2], during: your_attack_step, when: {summoned: yours}, do: {bp: 2000}}
      - {levels: [2], during: battling, when: {wins: this, how: alone}, do: {refresh: this}}

  - id: ST05-006
    name: Leafwolf
    name_zh: 叶狼
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 3000}, {cores: 5, bp: 4000}]
    effects:
      - swift

  - id: ST05-007
    name: Forest Quillbeast Porcu-Pine
    name_zh: 森林针兽豪猪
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
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {when: destroyed_by_opponent, do: {cores: 2, from: void, to: reserve}}
      - levels: [2, 3]
        during: attacking
        when: battle_ends
        do: {may: {cores: 2, from: this, to: reserve}, then: {bp: 3000, to: {yours: 1}}}

  - id: ST05-009
    name: Antman Soldier
    name_zh: 蚁人士兵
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
        if: holds_soul
        do: {cores: 1, from: spent, to: reserve}

  - id: ST05-011
    name: Matangole
    name_zh: 蘑菇怪玛坦戈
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
        do: {may: {exhaust: this}, then: {cores: 1, from: void, to: this}}

  - id: ST05-012
    name: Sacred Tree Stump City
    name_zh: 神木树桩之城
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {bp: 1000, per: {side: yours, color: green}, who: {side: yours, first_attacker: true}}
      - levels: [2]
        during: opposing_attack_step
        when: {life_lost: you, by: opponent}
        do: {draw: 1}

  - id: ST05-013
    name: Airborne Crag
    name_zh: 浮空岩山
    type: nexus
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: either_attack_step, when: {summoned: yours}, do: {bp: 2000, to: it}}
      - {levels: [2], during: your_end_step, when: step_begins, do: {refresh: {yours: all, soul: true}}}

  - id: ST05-014
    name: Savage Power
    name_zh: 野性之力
    type: magic
    colors: [green]
    cost: 3
    reductions: [green, green]
    effects:
      - burst: spirit_destroyed
        do: {may: {play: {in: hand, type: spirit, color: green}, reserve_only: true}}
        then: flash
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: ST05-015
    name: Needle Shot
    name_zh: 飞针射击
    type: magic
    colors: [green]
    cost: 3
    reductions: [green, green]
    effects:
      - {timing: [main, flash], do: {exhaust: {opposing: 1}}}

  - id: ST05-016
    name: Multiple Cores
    name_zh: 晶核增殖
    type: magic
    colors: [green]
    cost: 2
    reductions: [green]
    effects:
      - {burst: summon_effect_resolved, do: {exhaust: {opposing: 1}}, then: main}
      - {timing: main, do: {cores: 1, from: void, to: {yours: 1}}}
