# How to read and write this file: docs/writing-cards.md
code: ST06
name: Bodies of Steel
name_zh: 钢铁之躯
color: blue
motto: Put your nexuses to work and strike hard!
motto_zh: 用上你的核心，沉重一击！
families_zh:
  War God: 斗神
  Golem: 魔像
  Aberration: 异兽
  Hydra: 海首
  Warbeast: 战兽

cards:
  - id: ST06-001
    name: Conquest Myo-oh Nirvana
    name_zh: 征服明王涅槃
    copies: 2
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 6, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        keyword: crush
        amount: 2
      - levels: [2, 3]
        keyword: raid
        amount: 1

  - id: ST06-002
    name: Island Bearer Francis
    name_zh: 负岛者弗朗西斯
    copies: 3
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 6000}, {cores: 6, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        keyword: crush
        amount: 1
      - levels: [2, 3]
        keyword: raid
        amount: 1
        only_if: {opposing_trash: 10}

  - id: ST06-003
    name: Retainer Myo-oh Rudra
    name_zh: 侍从明王楼陀罗
    copies: 3
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        keyword: crush
        amount: 0

  - id: ST06-004
    name: Giant Captain Jason
    name_zh: 巨人船长伊阿宋
    copies: 4
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 4000}, {cores: 5, bp: 6000}, {cores: 7, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        keyword: crush
        amount: 1

  - id: ST06-005
    name: Fort Golem
    name_zh: 要塞魔像
    copies: 3
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - only_if: {exists: {side: yours, type: nexus}}
        rule: {do: cost_in_hand, cost: 4}
      - levels: [2]
        when: attacks
        steps:
          - do: may
            cost: {do: exhaust, target: {select: 1, side: yours, type: nexus}}
            steps:
              - {do: destroy, target: {select: 1, side: opposing, max_cost: 3}}

  - id: ST06-006
    name: Bronze Golem
    name_zh: 青铜魔像
    copies: 3
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: destroyed
        steps:
          - {do: add_cores, target: {select: 1, side: yours, type: nexus}}

  - id: ST06-007
    name: Mithril Golem
    name_zh: 秘银魔像
    copies: 3
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}]

  - id: ST06-008
    name: Rammer Golem
    name_zh: 冲撞魔像
    copies: 3
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: exhausted
        who: {side: yours, type: nexus, color: blue}
        steps:
          - {do: destroy, target: {select: 1, side: opposing, max_cost: 4}}

  - id: ST06-009
    name: Mantigore
    name_zh: 蝎尾狮
    copies: 3
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 3000}, {cores: 5, bp: 6000}]

  - id: ST06-010
    name: Hollow Seabeast Emerhydral
    name_zh: 空洞海兽翡翠九头蛇
    copies: 3
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Hydra]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]

  - id: ST06-011
    name: Battlebeast Bulltopdog
    name_zh: 战兽斗牛犬
    copies: 4
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [Warbeast]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: crush_hits_spirit
        steps:
          - {do: add_cores, target: {select: 1, side: yours}}

  - id: ST06-012
    name: Ancient Colosseum
    name_zh: 古代斗技场
    copies: 3
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        rule: {do: bonus_bp, amount: 1000, who: {side: yours, keyword: crush}}
      - levels: [2]
        when: summoned
        who: {side: opposing, has: when_summoned}
        steps:
          - {do: discard, side: opposing, count: 4}

  - id: ST06-013
    name: Honorable Duel
    name_zh: 荣誉决斗
    copies: 3
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: wins
        who: {side: yours, soul: true}
        steps:
          - {do: discard, side: opposing, count: 3}
      - levels: [2]
        during: your_end_step
        when: step_begins
        steps:
          - {do: refresh, target: {select: 1, side: yours, families: [Golem, War God]}}

  - id: ST06-014
    name: Flood Stream
    name_zh: 洪流
    copies: 4
    type: magic
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    effects:
      - burst: life_lost
        steps:
          - {do: top_level, target: {select: 1}}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: destroy, target: {select: any, side: opposing, total_cost: 5}}

  - id: ST06-015
    name: Blitz
    name_zh: 闪电战
    copies: 3
    type: magic
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    effects:
      - burst: spirit_destroyed
        steps:
          - {do: discard, side: opposing, count: 5}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}

  - id: ST06-016
    name: Blessed Cores
    name_zh: 祝福晶核
    copies: 3
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    effects:
      - timing: [main]
        steps:
          - {do: add_cores, target: {select: 2, side: yours, type: nexus}}
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 3000, target: {select: 1}}
