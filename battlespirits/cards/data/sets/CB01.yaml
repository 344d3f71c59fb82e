# How to read and write this file: docs/writing-cards.md
cards:
  - id: CB01-001
    name: New EVA-02α -Three-Barreled Gatling Gun-
    name_zh: 新2号机α·三管加特林
    rarity: X
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, green, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 10000}, {cores: 5, bp: 12000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: 1, bp: 6000-}}}
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        when: attacks
        do:
          if: {exists: {side: yours, type: nexus, family: Asuka}}
          then: {destroy: {opposing: any, total: {bp: 6000}}, silent: true}
          else: {destroy: {opposing: any, total: {bp: 6000}}}

  - id: CB01-002
    name: "New EVA-02α & EVA-08γ"
    name_zh: 新2号机α与改8号机γ
    rarity: X
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, green, green]
    symbols: [red]
    families: [Golem, EVA-02, EVA-08, WILLE]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 8000}, {cores: 5, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [1, 2, 3], during: battling, rule: {bp: 3000}}
      - {levels: [2, 3], if: {exists: {side: yours, type: nexus, family: Mari}}, rule: {treat: {extra_symbol: green}}}
      - levels: [2, 3]
        during: attacking
        when: {wins: this}
        while: {exists: {side: yours, type: nexus, family: Asuka}}
        do: {refresh: this}

  - id: CB01-003
    name: New EVA-02α -Backdoor Code Triple Nine-
    name_zh: 新2号机α·里代码999
    rarity: R
    type: spirit
    colors: [red]
    cost: 9
    reductions: [red, red, red, green, blue]
    symbols: [red, red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 11000}, {cores: 6, bp: 13000}]
    effects:
      - {keyword: ascend, cards: {family: EVA-02}}
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        during: attacking
        when: {wins: this}
        do: [{mill: 3, of: opponent, as: milled}, draw: {count: {in: milled, type: spirit}}]

  - id: CB01-004
    name: New EVA-02α -Operation Yamato-
    name_zh: 新2号机α·大和作战
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, green, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], during: your_attack_step, when: {blocked: yours}, do: {draw: 1}}
      - levels: [2, 3]
        during: your_attack_step
        if: {exists: {side: yours, type: nexus, family: Asuka}}
        rule: {bp: 2000, who: yours}

  - id: CB01-005
    name: EVA-02 -Accomplishing a Miracle-
    name_zh: 2号机·创造奇迹
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, purple, yellow]
    symbols: [red]
    families: [Golem, EVA-02, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], during: attacking, when: blocked, do: {bp: 2000, to: yours}}

  - id: CB01-006
    name: EVA-02'γ -Code Triple Seven-
    name_zh: 改2号机γ·代码777
    rarity: UC
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        during: attacking
        when: battle_ends
        do: {may: {destroy: this}, then: {destroy: {opposing: 1, bp: 10000-}}}

  - id: CB01-007
    name: "EVA-02 Beast Form 2nd Phase (Type 1)"
    name_zh: 2号机·兽化第2形态（第1种）
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red, green]
    symbols: [red]
    families: [Golem, EVA-02, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [1, 2, 3], keyword: awaken}

  - id: CB01-008
    name: Evangelion Production Model-02'β
    name_zh: EVA改2号机β
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - {levels: [1, 2], during: attacking, rule: {bp: 2000}}

  - id: CB01-009
    name: EVA-02'β -Anchor Cables-
    name_zh: 改2号机β·锚索
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [3], when: attacks, do: {may: {attack: {opposing: 1, exhausted: false}}}}

  - id: CB01-010
    name: Evangelion Production Model-02'γ
    name_zh: EVA改2号机γ
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - {levels: [2], when: attacks, if: {exists: {side: yours, type: nexus, family: Asuka}}, do: {draw: 1}}

  - id: CB01-011
    name: New EVA-02α -Shutdown Signal Plug-
    name_zh: 新2号机α·停止信号栓
    rarity: C
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red, green]
    symbols: [red]
    families: [Golem, EVA-02, WILLE]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}

  - id: CB01-012
    name: EVA-01 -Spear of Cassius-
    name_zh: 初号机·卡西乌斯之枪
    rarity: X
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Golem, EVA-01]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        when: attacks
        do: {may: {discard: {type: spirit}}, then: {cores: 2, from: {opposing: 1}, to: reserve}}
      - levels: [3]
        during: either_attack_step
        when: {discarded: {side: yours, type: spirit, family: EVA-01}, from: hand}
        do: {refresh: this}

  - id: CB01-013
    name: EVA-13 -Spear of Longinus-
    name_zh: 第13号机·朗基努斯之枪
    rarity: X
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Golem, EVA-13, NERV]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 11000}]
    effects:
      - {from: hand, optional: true, playing: this, rule: {price: {count_also: {in: trash, family: NERV}}}}
      - levels: [2, 3]
        when: attacks
        do: [{mill: 3, as: milled}, {cores: 1, from: {opposing: {count: {in: milled, family: NERV}}}, to: spent}]
      - levels: [3]
        during: attacking
        when: battle_ends
        if: {count: {in: trash, family: NERV}, is: 15+}
        do: {cores: 1, from: life, of: opponent, to: spent}

  - id: CB01-014
    name: "EVA-13 -Pseudo-Evolution 3rd Phase (Estimated)-"
    name_zh: 第13号机·疑似神化第3形态（推定）
    rarity: X
    type: spirit
    colors: [purple]
    cost: 9
    reductions: [purple, purple, purple]
    symbols: [purple, purple]
    families: [Golem, EVA-13, NERV]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 10000}, {cores: 6, bp: 12000}]
    effects:
      - {keyword: ascend, cards: {family: EVA-13}}
      - levels: [1, 2, 3]
        when: attacks
        if: {count: {in: trash, family: NERV}, is: 13+}
        do: {cores: 5, from: spent, to: this}
      - levels: [3]
        during: your_start_step
        when: step_begins
        do: {cores: all, from: {type: [spirit, nexus], other: true}, to: reserve}

  - id: CB01-015
    name: "EVA-01 & EVA-13"
    name_zh: 初号机与第13号机
    rarity: X
    type: spirit
    colors: [purple]
    cost: 10
    reductions: [purple, purple, purple, purple, purple, purple]
    symbols: [purple, purple]
    families: [Golem, EVA-01, EVA-13]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {may: {mill: 4}, then: {cores: all, from: {opposing: 1}, to: reserve}}}
      - {levels: [2, 3], when: [attacks, blocks], do: {may: {discard: {type: spirit}}, then: {draw: 2}}}
      - levels: [3]
        rule:
          treat:
            extra_symbol: purple
            extra_symbols: {divide: [{count: {in: trash, type: spirit, family: Golem}}, 10]}

  - id: CB01-016
    name: EVA-01 -Pseudo-Evolution 2nd Phase-
    name_zh: 初号机·疑似神化第2形态
    rarity: R
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple]
    symbols: [purple, purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}, {cores: 6, bp: 12000}]
    effects:
      - {keyword: ascend, cards: {family: EVA-01}}
      - levels: [1, 2, 3]
        when: summoned
        do: {may: {move: {yours: 1, type: nexus, family: Shinji}, to: bottom}, then: {destroy: {other: true}}}
      - {levels: [1, 2, 3], keyword: at_field}

  - id: CB01-017
    name: EVA-01 -Spear of Gaius-
    name_zh: 初号机·盖乌斯之枪
    rarity: R
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Golem, EVA-01]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 6000}, {cores: 6, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: 1, exhausted: true}}}
      - levels: [2, 3]
        when: attacks
        if: [{exists: {side: yours, type: nexus, family: Shinji}}, {life: you, is: 2-}]
        do: {cores: 1, soul: false, from: spent, to: life}

  - id: CB01-018
    name: EVA-13 -World of Memories-
    name_zh: 第13号机·记忆世界
    rarity: R
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Golem, EVA-13, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        if: {exists: {side: yours, type: nexus, family: Gendoh}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}
      - levels: [2, 3]
        when: attacks
        do: {may: [{mill: 2, as: milled}, {if: {exists: {in: milled, family: NERV}}, then: {draw: 1}}]}

  - id: CB01-019
    name: EVA-13 -Double Entry-
    name_zh: 第13号机·双插入栓
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, blue]
    symbols: [purple]
    families: [Golem, EVA-13, NERV]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do:
          if: {exists: {side: yours, type: nexus, family: Shinji}}
          then: {cores: 2, from: {opposing: 1}, to: reserve}
          else: {cores: 1, from: {opposing: 1}, to: reserve}
      - levels: [2, 3]
        during: attacking
        when: {destroyed: opposing, by: you, how: effect}
        while: {exists: {side: yours, type: nexus, family: Kaworu}}
        do: {draw: 1}

  - id: CB01-020
    name: EVA-01 -Awakening-
    name_zh: 初号机·觉醒
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - {keyword: ascend, cards: {family: EVA-01}}
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], when: attacks, do: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: CB01-021
    name: EVA-01 -Accomplishing a Miracle-
    name_zh: 初号机·创造奇迹
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, red, yellow]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        during: your_attack_step
        when: step_begins
        if: {exists: {side: yours, type: nexus, family: Shinji}}
        do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}

  - id: CB01-022
    name: First Adams' Vessel
    name_zh: 第一亚当斯容器
    rarity: C
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Golem, First Adams' Vessel, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 9000}]
    effects:
      - {when: destroyed_by_opponent, do: {may: {mill: 1}, then: {return: it}}}

  - id: CB01-023
    name: EVA-01 -Left Arm Restored-
    name_zh: 初号机·左臂复原
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}

  - id: CB01-024
    name: EVA-01 -World of Memories-
    name_zh: 初号机·记忆世界
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Golem, EVA-01]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}

  - id: CB01-025
    name: Evangelion 13 Arm Unit
    name_zh: EVA第13号机手臂单元
    rarity: C
    type: spirit
    colors: [purple]
    cost: 1
    reductions: [purple]
    symbols: [purple]
    families: [Golem, NERV]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]

  - id: CB01-026
    name: Evangelion Mark.04A
    name_zh: EVA Mark.04A
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Golem, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - {levels: [2], when: attacks, do: {cores: soul, from: {opposing: 1}, to: reserve}}

  - id: CB01-027
    name: Evangelion Mark.04B
    name_zh: EVA Mark.04B
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Golem, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - {levels: [2], keyword: curse}

  - id: CB01-028
    name: Evangelion Mark.04C
    name_zh: EVA Mark.04C
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Golem, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}}
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-029
    name: Evangelion Mark.07
    name_zh: EVA Mark.07
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Golem, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, do: {draw: 1}}

  - id: CB01-030
    name: EVA-01 -Dialogue with Father-
    name_zh: 初号机·与父亲对话
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Golem, EVA-01]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], when: attacks, if: {exists: {side: yours, type: nexus, family: Shinji}}, do: {draw: 1}}

  - id: CB01-031
    name: Evangelion Mark.09
    name_zh: EVA Mark.09
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Golem, Mark.09, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {keyword: immortal, costs: 7}

  - id: CB01-032
    name: Opfer Type Eva
    name_zh: 祭品型EVA
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Golem, NERV]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - levels: [1, 2]
        when: [summoned, destroyed]
        if: {exists: {side: yours, type: nexus, family: Gendoh}}
        do: {draw: 1}

  - id: CB01-033
    name: Evangelion Proto Type-00'
    name_zh: EVA试作零号机（改）
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, purple, purple]
    symbols: [yellow]
    families: [Golem, EVA-00, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], when: [attacks, blocks], do: {bp: -2000, to: {opposing: 1}}}

  - id: CB01-034
    name: EVA-00' -Accomplishing a Miracle-
    name_zh: 零号机（改）·创造奇迹
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, purple]
    symbols: [yellow]
    families: [Golem, EVA-00, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [1, 2, 3]
        when: destroyed
        do: [reveal: 3, return: {in: looked, select: 1, family: NERV}, {move: looked, to: trash}]

  - id: CB01-035
    name: EVA-08γ -Extra Four-in-One State-
    name_zh: 改8号机γ·四合一状态
    rarity: X
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, green, red, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 11000}]
    effects:
      - swift
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [1, 2, 3]
        when: [summoned, attacks]
        do:
          - exhaust: {opposing: 1}
          - if: {exists: {side: yours, type: nexus, family: Mari}}
            then: {cores: 1, from: void, to: {yours: 1, other: true}}

  - id: CB01-036
    name: EVA-08γ -Mark.09-A Consumed-
    name_zh: 改8号机γ·吞噬Mark.09-A
    rarity: R
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, red, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], during: attacking, when: {wins: this}, do: {cores: 2, from: void, to: this}}
      - levels: [2, 3]
        during: attacking
        when: {life_lost: opponent, by: this, how: attack}
        while: {exists: {side: yours, type: nexus, family: Mari}}
        do: {exhaust: {opposing: 1}}

  - id: CB01-037
    name: EVA-08γ -Operation Yamato-
    name_zh: 改8号机γ·大和作战
    rarity: R
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, red, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], keyword: gale, amount: 1}
      - levels: [2, 3]
        when: attacks
        if: {exists: {side: yours, type: nexus, family: Mari}}
        do: {refresh: {yours: 1, family: EVA-02}}

  - id: CB01-038
    name: EVA-08β-ICC
    name_zh: 8号机β·临时战斗形态
    rarity: UC
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 2000}, {cores: 5, bp: 5000}]
    effects:
      - swift
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-039
    name: EVA-08β -Sniper Rifle-
    name_zh: 8号机β·狙击步枪
    rarity: UC
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {exhaust: {opposing: 1}}}
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-040
    name: Evangelion Production Model Custom Type-08α
    name_zh: EVA正规实用型8号机α
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {bp: 2000, to: {yours: 1}}}
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-041
    name: Evangelion Production Model Custom Type-08β
    name_zh: EVA正规实用型8号机β
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green, red, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-042
    name: EVA-08γ -Armament Container-
    name_zh: 改8号机γ·武装货柜
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, red]
    symbols: [green]
    families: [Golem, EVA-08, WILLE]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - {levels: [2], when: attacks, do: {cores: 1, from: void, to: {yours: 1, other: true}}}

  - id: CB01-043
    name: Evangelion Provisional Unit-05
    name_zh: EVA临时5号机
    rarity: C
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green, red]
    symbols: [green]
    families: [Golem, EVA-05, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-044
    name: Evangelion Mark.06
    name_zh: EVA Mark.06
    rarity: X
    type: spirit
    colors: [blue]
    cost: 7
    reductions: [blue, blue, blue, purple]
    symbols: [blue]
    families: [Golem, Mark.06, NERV]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 9000}, {cores: 6, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        if: {none: {side: yours, type: nexus, family: Kaworu}}
        rule: {tax: {triggers: either, how: summoned}, pay: {pay: 1}}
      - levels: [1, 2, 3]
        if: {exists: {side: yours, type: nexus, family: Kaworu}}
        rule: {tax: {triggers: either, how: summoned}, pay: {pay: 3}}
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: 1, lowest: cost}}}

  - id: CB01-045
    name: 10th Angel -EVA-00 Consumed-
    name_zh: 第10使徒·吞噬零号机
    rarity: R
    type: spirit
    colors: [blue]
    cost: 10
    reductions: [blue, blue, blue, blue, yellow]
    symbols: [blue, blue]
    families: [Golem, Angel]
    levels: [{cores: 1, bp: 9000}, {cores: 3, bp: 11000}, {cores: 6, bp: 15000}]
    effects:
      - keyword: ascend
        cards: {side: either, any: [{side: yours, family: [EVA-00, Angel]}, {side: opposing, family: EVA-00}]}
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        when: attacks
        do:
          - {mill: 8, of: opponent, as: milled}
          - {select: 1, in: milled, as: chosen}
          - destroy: {opposing: all, shares: {cost: chosen}}

  - id: CB01-046
    name: 13th Angel
    name_zh: 第13使徒
    rarity: R
    type: spirit
    colors: [blue]
    cost: 1
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 1000}]
    effects:
      - {levels: [1], rule: {forbid: [attacks, blocks]}}
      - levels: [1]
        during: either_attack_step
        when: {discarded: opposing, from: deck, by: {side: yours, family: Angel}, how: effect}
        unique: true
        do: {cores: 1, from: void, to: {yours: 1}}
      - levels: [1]
        during: opposing_turn
        if: {exists: {side: yours, other: true, family: Angel, cost: 2+}}
        rule: {forbid: {selected: this, by: opponent}}

  - id: CB01-047
    name: 4th Angel
    name_zh: 第4使徒
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        when: attacks
        if: holds_soul
        do:
          - {mill: 3, of: opponent, as: milled}
          - {if: {exists: {in: milled, type: spirit, cost: 6+}}, then: {cores: 1, from: void, to: this}}
      # The soul core cannot be taken from a nexus.
      - levels: [2, 3]
        during: attacking
        when: battle_ends
        if: {none: {side: yours, type: nexus, soul: true, not: {type: spirit}}}
        do: {may: {cores: soul, from: [reserve, field], to: {yours: 1, family: Angel}}}

  - id: CB01-048
    name: 9th Angel
    name_zh: 第9使徒
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue, red]
    symbols: [blue]
    families: [Golem, Angel]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 9000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - {levels: [1, 2], when: attacks, if: holds_soul, do: {mill: 3, of: opponent}}
      - {levels: [2], if: {life: you, is: 3-}, rule: {gain: raid, amount: 1}}

  - id: CB01-049
    name: 3rd Angel
    name_zh: 第3使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {may: {discard: {color: blue, family: Angel}}, then: {draw: 1}}}
      - {levels: [1, 2], keyword: at_field}

  - id: CB01-050
    name: 5th Angel
    name_zh: 第5使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        when: [attacks, blocks]
        if: holds_soul
        do: [{mill: 3, of: opponent, as: milled}, {if: {exists: {in: milled, type: spirit}}, then: {treat: {level: 3}}}]

  - id: CB01-051
    name: 6th Angel
    name_zh: 第6使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        during: opposing_attack_step
        when: {attacks: opposing}
        while: holds_soul
        do:
          may: {pay: 1}
          by: opponent
          else:
            - {mill: 2, of: opponent, as: milled}
            - {if: {exists: {in: milled, type: magic}}, then: {destroy: attacker}}

  - id: CB01-052
    name: 7th Angel
    name_zh: 第7使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [1, 2, 3]
        during: opposing_turn
        would: destroyed
        instead: {may: {pay: soul}, then: [exhaust: this, {mill: 4, of: opponent}]}

  - id: CB01-053
    name: 8th Angel
    name_zh: 第8使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 7
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        when: attacks
        if: holds_soul
        do:
          - {mill: 5, of: opponent, as: milled}
          - {if: {none: {in: milled, type: spirit, family: Golem}}, then: {destroy: {opposing: 1, by: opponent}}}

  - id: CB01-054
    name: 10th Angel
    name_zh: 第10使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2], keyword: at_field}
      - levels: [2]
        when: attacks
        if: holds_soul
        do:
          - {mill: 6, of: opponent, as: milled}
          - if: {exists: {in: milled, type: nexus}}
            then: {forbid: {destroyed: this, how: battle}, to: {yours: all, family: Angel}}

  - id: CB01-055
    name: EVA-06 -Autonomous-
    name_zh: Mark.06·自律型
    rarity: C
    type: spirit
    colors: [blue]
    cost: 0
    symbols: [blue]
    families: [Mark.06, Angel, NERV]
    levels: [{cores: 1, bp: 1000}]
    effects:
      - {levels: [1], rule: {forbid: attacks}}
      - levels: [1]
        during: your_main_step
        playing: {type: [spirit, nexus], family: NERV}
        rule: {treat: {colors: [purple], symbol_colors: [purple]}}
      - levels: [1]
        when: destroyed_by_opponent
        do: {may: {play: {in: [hand, trash], type: spirit, name: 12th Angel}, free: true}}

  - id: CB01-056
    name: 12th Angel
    name_zh: 第12使徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue, purple]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2], when: destroyed_by_opponent, if: holds_soul, do: {mill: 2, of: opponent}}

  - id: CB01-057
    name: Asuka Shikinami Langley -Operation Yamato-
    name_zh: 式波·明日香·兰格雷（大和作战）
    rarity: UC
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red, green]
    symbols: [red]
    families: [Asuka, Pilot, WILLE]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: your_attack_step, rule: {bp: 1000, who: {side: yours, soul: true}}}
      - {levels: [2], during: your_attack_step, rule: {gain: confront, who: {side: yours, family: EVA-02}}}

  - id: CB01-058
    name: WILLE
    name_zh: 反抗组织WILLE
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, green]
    symbols: [red]
    families: [WILLE]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], playing: {type: [spirit, nexus], family: WILLE}, rule: {treat: {extra_symbol: green}}}
      - {levels: [2], during: your_draw_step, rule: {extra: draw, then: {discard: 1}}}

  - id: CB01-059
    name: Misato Katsuragi
    name_zh: 葛城美里
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, green]
    symbols: [red]
    families: [Misato, WILLE]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        when: placed
        do:
          - reveal: 4
          - return: {in: looked, select: 1, family: WILLE, not: {card: CB01-059}}
          - {move: looked, to: bottom}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: yours, how: attack}
        do: {destroy: {opposing: 1, bp: 2000-}}

  - id: CB01-060
    name: AAA Wunder
    name_zh: AAA奇迹号
    rarity: C
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    families: [WILLE]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {life_lost: you, by: {side: opposing, cost: 3-}, how: attack}
        do: {may: {discard: 1}, then: {destroy: {opposing: 1, bp: 4000-}}}
      - {levels: [2], during: your_attack_step, when: {attacks: {side: yours, family: WILLE}}, do: {draw: 1}}

  - id: CB01-061
    name: Shinji Ikari -Infinite Synch Rate-
    name_zh: 碇真嗣·无限同步率
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Shinji, Pilot]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - from: [hand, trash]
        when: {summoned: {side: yours, family: EVA-01}}
        if: {none: {side: yours, type: nexus, card: CB01-061}}
        do: {may: {play: this, free: true}}
      - levels: [2]
        timing: flash
        during: either_attack_step
        limit: 1
        do: {may: {discard: {type: spirit, family: Golem}}, then: {cores: 2, from: {opposing: 1}, to: reserve}}

  - id: CB01-062
    name: NERV
    name_zh: 特务机关NERV
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [NERV]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {return: {in: trash, select: 1, type: spirit, family: NERV}}}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, family: NERV}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: CB01-063
    name: Gendoh Ikari
    name_zh: 碇源堂
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Gendoh, NERV]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: your_main_step
        playing: {type: [spirit, nexus], family: NERV}
        rule: {treat: {colors: [blue], symbol_colors: [blue]}}
      - levels: [2]
        during: either_attack_step
        when: {destroyed: {side: yours, family: NERV}}
        do: [look: 1, may: {move: looked, to: trash}]

  - id: CB01-064
    name: "Tentative Name: Rei Ayanami"
    name_zh: 绫波丽（暂称）
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: ["Rei (Tentative)", Pilot, NERV]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule:
          forbid: {blocked: {side: yours, family: [Mark.09, First Adams' Vessel]}, by: {side: opposing, cores: 2-}}
      - levels: [2]
        timing: flash
        during: either_attack_step
        do: {may: {destroy: this}, then: {if: {happened: {destroyed: yours}}, then: {draw: 2}, else: {draw: 1}}}

  - id: CB01-065
    name: Rei Ayanami -Reunited-
    name_zh: 绫波丽·重逢
    rarity: R
    type: nexus
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, purple, purple]
    symbols: [yellow]
    families: [Rei, Pilot]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {destroyed: {side: yours, family: EVA-01}, by: opponent}
        limit: 1
        do: {may: {return: {in: it, select: 1, present: true}}}
      - {levels: [2], during: your_attack_step, rule: {gain: blessed, who: {side: yours, soul: true}}}

  - id: CB01-066
    name: Mari Makinami Illustrious -Operation Yamato-
    name_zh: 真希波·真理·伊拉丝多莉亚斯（大和作战）
    rarity: UC
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, red]
    symbols: [green]
    families: [Mari, Pilot, WILLE]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: placed
        if: {exists: {side: yours, family: WILLE}}
        do: {cores: 1, from: void, to: reserve}
      - levels: [2]
        during: opposing_attack_step
        when: {wins: {side: yours, family: [EVA-05, EVA-08]}}
        do: {exhaust: {opposing: 1, by: opponent, exhausted: false}}

  - id: CB01-067
    name: Kaworu Nagisa
    name_zh: 渚薰
    rarity: UC
    type: nexus
    colors: [blue]
    cost: 5
    reductions: [blue, blue, purple]
    symbols: [blue]
    families: [Kaworu, Pilot, NERV]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: step_begins
        do: {may: {exhaust: this}, then: {treat: {level: highest}, to: {yours: 1, family: [Angel, NERV]}}}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, family: [Mark.06, EVA-13]}}
        do: {may: {exhaust: this}, then: {refresh: it}}

  - id: CB01-068
    name: 2nd Angel Lilith
    name_zh: 第2使徒莉莉丝
    rarity: C
    type: nexus
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Angel]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        timing: flash
        during: opposing_attack_step
        do: {may: {exhaust: this}, then: {refresh: {yours: 1, family: Angel}}}
      - levels: [2]
        when: {destroyed: yours, by: opponent}
        do:
          - reveal: 2
          - return: {in: looked, select: 1, type: spirit, color: blue, family: Angel}
          - {move: looked, to: bottom}

  - id: CB01-069
    name: "What Kind of Idiot Are You?"
    name_zh: 你是笨蛋吗？
    rarity: UC
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    effects:
      - timing: main
        do:
          - destroy: {opposing: 1, type: nexus}
          - {if: {exists: {side: yours, type: nexus, family: Asuka}}, then: {draw: 1}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: CB01-070
    name: Don't Do Anything
    name_zh: 什么都不要做
    rarity: C
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    effects:
      - {burst: life_lost, do: {forbid: {attacks: {bp: 4000-}}}, then: flash}
      - {timing: [main, flash], do: {destroy: {opposing: 1, bp: 3000-}}}

  - id: CB01-071
    name: "I'm Shinji Ikari! Pilot of Evangelion Unit-01!"
    name_zh: 我是初号机驾驶员碇真嗣！
    rarity: UC
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - timing: main
        do:
          - {cores: soul, from: {opposing: 1}, to: reserve}
          - if: {exists: {side: yours, type: nexus, family: Shinji}}
            then: {may: {play: {in: trash, type: spirit, family: EVA-01}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: CB01-072
    name: We've Won
    name_zh: 我们赢了
    rarity: C
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - timing: flash
        do:
          if: {exists: {in: attacker, side: yours, family: NERV}}
          then:
            if: {value: trash, is: 10+}
            then: {cores: all, from: {opposing: 1, blocking: true}, to: spent}
            else: {destroy: {opposing: 1, blocking: true}}

  - id: CB01-073
    name: Deploy A.T. Field
    name_zh: 展开A.T.力场
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - burst: summon_effect_resolved
        do: {forbid: {destroyed: this, by: opposing, how: destroy}, to: {yours: 1}}
        then: flash
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: CB01-074
    name: "What's \"Good Morning\"?"
    name_zh: “早安”是什么？
    rarity: C
    type: magic
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple, purple]
    effects:
      - {burst: life_lost, do: {must: {mill: 3}, then: {cores: 1, from: reserve, to: life}}, then: main}
      - timing: main
        do:
          return: {in: trash, select: 1, any: [{type: spirit, family: NERV}, {type: nexus, family: [Shinji, Gendoh]}]}

  - id: CB01-075
    name: I Feel Warm and Fuzzy When I'm with Shinji
    name_zh: 和碇君在一起就暖洋洋的
    rarity: UC
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow, purple]
    effects:
      - timing: [main, flash]
        do:
          - {gain: blessed, to: {yours: 1, family: Golem}}
          - {if: {exists: {side: yours, type: nexus, family: Shinji}}, then: {cores: 1, from: void, to: life}}

  - id: CB01-076
    name: You Won't Die. I Will Protect You
    name_zh: 你不会死的·我会保护你
    rarity: R
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, purple, yellow]
    effects:
      - timing: flash
        do:
          - forbid: {discarded: yours, from: deck}
          - if: {exists: {side: yours, type: nexus, family: Rei}}
            then:
              one_of:
                - {cap: {life_lost: you, by: {side: opposing, color: red}, how: attack}, leave: 1}
                - {cap: {life_lost: you, by: {side: opposing, color: purple}, how: attack}, leave: 1}
                - {cap: {life_lost: you, by: {side: opposing, color: white}, how: attack}, leave: 1}
                - {cap: {life_lost: you, by: {side: opposing, color: yellow}, how: attack}, leave: 1}
                - {cap: {life_lost: you, by: {side: opposing, color: green}, how: attack}, leave: 1}
                - {cap: {life_lost: you, by: {side: opposing, color: blue}, how: attack}, leave: 1}
        text:
          en: >-
            Flash: This turn, your deck loses no cards to discards. With a Rei nexus, also name a colour: this turn,
            opposing spirits of that colour cannot take your last life by attacking.
          zh: 【灵动】本回合内，己方牌库中的卡不会被弃置。若己方场上存在「丽」核心，再指定1种颜色：本回合，对手该颜色战魂的攻击不能使你的生命变为0。

  - id: CB01-077
    name: "Excusez-moi, Eiffel!"
    name_zh: 失礼了埃菲尔！
    rarity: UC
    type: magic
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    effects:
      - timing: [main, flash]
        do: [{select: 1, side: yours, family: Golem, as: chosen}, {later: {wins: chosen}, do: {refresh: chosen}}]

  - id: CB01-078
    name: So They've Completed It
    name_zh: 已经完成了吗
    rarity: C
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green, red]
    effects:
      - burst: summon_effect_resolved
        do: {may: {play: {in: hand, type: spirit, family: WILLE, cost: 6-}, free: true}}
        then: flash
      - {timing: [main, flash], do: {exhaust: {opposing: 1}}}

  - id: CB01-079
    name: "To Think That I, the 1st Angel, Would Be Reduced to Being the 13th..."
    name_zh: 身为第1使徒的我竟沦为第13使徒……
    rarity: UC
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    effects:
      - burst: spirit_destroyed
        do:
          if: {exists: {in: it, family: Angel}}
          then: {may: {play: {in: hand, type: spirit, color: blue, family: Angel, not: {keyword: ascend}}, free: true}}
        then: flash
      - {timing: [main, flash], do: {destroy: {opposing: 1, cost: 3-}}}

  - id: CB01-080
    name: Second Impact
    name_zh: 第二次冲击
    rarity: C
    type: magic
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue]
    effects:
      - playing: this
        rule:
          tax: {used: this, how: main}
          pay: {move: {in: trash, select: 4, distinct: true, type: spirit, family: Angel}, to: bottom}
      - {timing: main, do: {destroy: {not: {color: blue, family: Angel}}}}
      - {timing: flash, do: {bp: 5000, to: {select: 1}}}
