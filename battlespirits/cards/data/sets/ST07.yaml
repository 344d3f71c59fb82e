# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST07-001
    name: EVA-02 -Skydive Unit Type S Components-
    name_zh: 2号机·空降S型装备
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, purple, purple]
    symbols: [red]
    families: [Golem, EVA-02, NERV]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [3], when: attacks, do: {destroy: {opposing: 1, bp: 4000-}}}

  - id: ST07-002
    name: EVA-02 -Engagement Complete-
    name_zh: 2号机·状况结束
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, purple, purple]
    symbols: [red]
    families: [Golem, EVA-02, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [2, 3]
        during: your_attack_step
        when: {battle_ends: {side: yours, family: NERV}}
        while: {exists: attacker}
        do: {draw: 1}

  - id: ST07-003
    name: Evangelion Production Model-02
    name_zh: EVA正规实用型2号机
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, purple, yellow]
    symbols: [red]
    families: [Golem, EVA-02, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}

  - id: ST07-004
    name: EVA-01 -Operation Yashima-
    name_zh: 初号机·屋岛作战
    rarity: X
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, red, yellow, yellow]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {return: {in: trash, select: 1, family: NERV, cost: 4-}}}
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [3]
        when: attacks
        do:
          may: {cores: 5, from: this, to: spent}
          then:
            - {cores: 4, from: {opposing: 1}, to: reserve, as: drained}
            - if: [{exists: {in: drained, destroyed: true}}, {exists: {side: yours, type: nexus, family: Shinji}}]
              then: {cores: 1, from: life, of: opponent, to: reserve}

  - id: ST07-005
    name: EVA-01 -Berserk-
    name_zh: 初号机·暴走
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, red, yellow]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - {levels: [1, 2, 3], during: your_attack_step, rule: {require: attacks}}

  - id: ST07-006
    name: EVA-01 -Attack-
    name_zh: 初号机·攻击
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 6, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: {exists: opposing}, do: {draw: 1}}
      - {levels: [1, 2, 3], keyword: at_field}

  - id: ST07-007
    name: Evangelion Test Type-01
    name_zh: EVA试验初号机
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, red, yellow]
    symbols: [purple]
    families: [Golem, EVA-01, NERV]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}

  - id: ST07-008
    name: EVA-00 -Operation Yashima-
    name_zh: 零号机·屋岛作战
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, purple]
    symbols: [yellow]
    families: [Golem, EVA-00, NERV]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}
      - levels: [1, 2, 3]
        during: opposing_turn
        if: {exists: {in: this, exhausted: false}}
        rule: {forbid: {selected: {side: yours, family: EVA-01}, by: opponent}}
      - {levels: [2, 3], when: destroyed_by_opponent, do: {may: {refresh: {yours: 1, family: NERV}}}}

  - id: ST07-009
    name: EVA-00 -Activation Test-
    name_zh: 零号机·启动实验
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 0
    symbols: [yellow]
    families: [Golem, EVA-00, NERV]
    levels: [{cores: 1, bp: 1000}]
    effects:
      - {levels: [1], rule: {forbid: attacks}}
      - levels: [1]
        during: your_main_step
        playing: {type: [spirit, nexus], family: NERV}
        rule: {treat: {colors: [red, purple], symbol_colors: [red, purple]}}

  - id: ST07-010
    name: Evangelion Proto Type-00
    name_zh: EVA试作零号机
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Golem, EVA-00, NERV]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: at_field}

  - id: ST07-011
    name: Asuka Shikinami Langley
    name_zh: 式波·明日香·兰格雷
    rarity: C
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red, purple]
    symbols: [red]
    families: [Asuka, Pilot, NERV]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: step_begins
        do: {cores: 2, soul: false, from: spent, to: {yours: 1, family: NERV}}
      - {levels: [2], during: your_attack_step, when: {wins: {side: yours, family: EVA-02}}, do: {draw: 1}}

  - id: ST07-012
    name: Shinji Ikari
    name_zh: 碇真嗣
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple, red, yellow]
    symbols: [purple]
    families: [Shinji, Pilot, NERV]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: {destroyed: {side: yours, family: EVA-01}}, if: {value: hand, is: 5-}, do: {draw: 1}}
      - levels: [2]
        during: your_attack_step
        when: {blocked: {side: yours, family: EVA-01}}
        do: {cores: 1, from: blocker, to: reserve}

  - id: ST07-013
    name: Rei Ayanami
    name_zh: 绫波丽
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow, purple]
    symbols: [yellow]
    families: [Rei, Pilot, NERV]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        when: placed
        do: [reveal: 3, return: {in: looked, select: 1, family: NERV, not: {card: ST07-013}}, {move: looked, to: trash}]
      - {levels: [2], during: opposing_attack_step, when: step_begins, do: {may: {refresh: {yours: 1, family: EVA-00}}}}

  - id: ST07-014
    name: "Don't Order Me Around!"
    name_zh: 别命令我！
    rarity: C
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, purple, yellow]
    effects:
      - {burst: spirit_destroyed, do: {destroy: {opposing: 1, bp: 3000-}}, then: main}
      - {timing: main, do: {draw: 2}}

  - id: ST07-015
    name: Shinji's Decision
    name_zh: 真嗣的决断
    rarity: UC
    type: magic
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple, red, yellow]
    effects:
      - timing: [main, flash]
        do:
          - {cores: 1, from: {opposing: 1}, to: reserve}
          - {if: {exists: {side: yours, type: nexus, family: Shinji}}, then: {destroy: {opposing: 1, cores: 2-}}}

  - id: ST07-016
    name: Because It's My Link
    name_zh: 因为这是羁绊
    rarity: C
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, red, purple]
    effects:
      - {burst: life_lost, do: {forbid: attacks, to: {opposing: 1}}, then: flash}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}
