# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST06-001
    name: Conquest Myo-oh Nirvana
    name_zh: 征服明王涅槃
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 6, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 2}
      - {levels: [2, 3], keyword: raid, amount: 1}

  - id: ST06-002
    name: Island Bearer Francis
    name_zh: 负岛者弗朗西斯
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 6000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - {levels: [2, 3], keyword: raid, amount: 1, if: {value: opposing_trash, is: 10+}}

  - id: ST06-003
    name: Retainer Myo-oh Rudra
    name_zh: 侍从明王楼陀罗
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 0}

  - id: ST06-004
    name: Giant Captain Jason
    name_zh: 巨人船长伊阿宋
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 4000}, {cores: 5, bp: 6000}, {cores: 7, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}

  - id: ST06-005
    name: Fort Golem
    name_zh: 要塞魔像
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - {from: hand, if: {exists: {side: yours, type: nexus}}, rule: {treat: {cost: 4}}}
      - levels: [2]
        when: attacks
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {destroy: {opposing: 1, cost: 3-}}}

  - id: ST06-006
    name: Bronze Golem
    name_zh: 青铜魔像
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, do: {cores: 1, from: void, to: {yours: 1, type: nexus}}}

  - id: ST06-007
    name: Mithril Golem
    name_zh: 秘银魔像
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
        when: {exhausted: {side: yours, type: nexus, color: blue}}
        do: {destroy: {opposing: 1, cost: 4-}}

  - id: ST06-009
    name: Mantigore
    name_zh: 蝎尾狮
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
        when: {discarded: {side: opposing, type: spirit}, from: deck, by: you, how: crush}
        do: {cores: 1, from: void, to: {yours: 1}}

  - id: ST06-012
    name: Ancient Colosseum
    name_zh: 古代斗技场
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], rule: {bp: 1000, who: {side: yours, keyword: crush}}}
      - levels: [2]
        when: {summoned: {side: opposing, has: when_summoned}}
        do: {mill: 4, of: opponent}

  - id: ST06-013
    name: Honorable Duel
    name_zh: 荣誉决斗
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {wins: {side: yours, soul: true}}
        do: {mill: 3, of: opponent}
      - levels: [2]
        during: your_end_step
        when: step_begins
        do: {refresh: {yours: 1, family: [Golem, War God]}}

  - id: ST06-014
    name: Flood Stream
    name_zh: 洪流
    type: magic
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    effects:
      - {burst: life_lost, do: {treat: {level: highest}, to: {select: 1}}, then: flash}
      - {timing: [main, flash], do: {destroy: {opposing: any, total: {cost: 5}}}}

  - id: ST06-015
    name: Blitz
    name_zh: 闪电战
    type: magic
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    effects:
      - {burst: spirit_destroyed, do: {mill: 5, of: opponent}, then: flash}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: ST06-016
    name: Blessed Cores
    name_zh: 祝福晶核
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    effects:
      - {timing: main, do: {cores: 1, from: void, to: {yours: 2, type: nexus}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}
