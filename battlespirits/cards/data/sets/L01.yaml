# How to read and write this file: docs/writing-cards.md
cards:
  - id: L01-001
    name: Six Aegis Emperor Kei
    name_zh: 六守护皇凯
    rarity: L
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    symbols: [red]
    families: [Six Aegis Emperor]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - return: {in: trash, select: 1, type: spirit, color: purple}
          - return: {in: trash, select: 1, type: spirit, color: yellow}
          - return: {in: trash, select: 1, type: spirit, color: white}
          - return: {in: trash, select: 1, type: spirit, color: green}
          - return: {in: trash, select: 1, type: spirit, color: blue}
      - {levels: [3], when: attacks, do: {destroy: {opposing: {count: yours, distinct: symbol}, bp: 3000-}}}

  - id: L01-002
    name: Heroic Wyrm Lord Dragon
    name_zh: 英雄龙霸主
    rarity: L
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    symbols: [red]
    families: [War Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}, {cores: 5, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], if: {exists: burst}, rule: {gain: confront}}
      - levels: [3]
        during: attacking
        when: {burst: {side: opposing, not: {shares: {symbol: {side: opposing, type: any}}}}}
        do: {cores: 1, from: life, of: opponent, to: reserve}

  - id: L01-003
    name: Imperator Manaka
    name_zh: 统帅玛娜卡
    rarity: L
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Imperator]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: 1, family: Voidlord}}}
      - {levels: [2, 3], when: attacks, do: {may: {attack: {opposing: 1, exhausted: true}}}}
      - {levels: [3], during: attacking, rule: {bp: 5000, per: {side: yours, family: [War Dragon, Aegis General]}}}

  - id: L01-004
    name: Light Aegis General Failinis
    name_zh: 光之守护神将菲利尼斯
    rarity: L
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Aegis General, Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {may: {treat: {families: Voidlord}, to: {opposing: 1}}}}

  - id: L01-005
    name: Ice Aegis General AL-BELT 07
    name_zh: 冰之守护神将阿尔贝特07
    rarity: L
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Aegis General, Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [2]
        during: either_attack_step
        rule: {gain: armor, colors: [red, purple, white], who: {side: yours, family: [Imperator, Aegis General]}}

  - id: L01-006
    name: Wind Aegis General Tokiwa
    name_zh: 风之守护神将常磐
    rarity: L
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Aegis General, Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 8000}]
    effects:
      - from: trash
        during: opposing_end_step
        when: step_begins
        if: {value: hand, is: {below: opposing_hand}}
        do: {may: {pay: soul}, then: {return: this}}
      - {levels: [2, 3], keyword: gale, amount: 2}

  - id: L01-007
    name: Revolutionary Zeyon
    name_zh: 革命家泽扬
    rarity: L
    type: spirit
    colors: [blue]
    cost: 9
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 9000}]
    effects:
      - {levels: [2], when: attacks, do: {may: {play: {in: trash, type: nexus}}}}

  - id: L01-008
    name: Victory Oath
    name_zh: 胜利誓言
    rarity: L
    type: nexus
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: [draw: 2, {draw: 2, by: opponent}]}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: opposing, bp: 3000-}, by: yours, how: battle}
        do: {may: {refresh: cause}}

  - id: L01-009
    name: The Imperators' Great War
    name_zh: 统帅大战
    rarity: L
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {destroyed: opposing, by: {side: yours, family: [Imperator, Aegis General]}, how: battle}
        do: {may: {exhaust: this}, then: {cores: 1, from: void, to: this}}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: yours}
        do: {may: {discard: 1}, then: {draw: 1}}

  - id: L01-010
    name: Godslaying
    name_zh: 弑神
    rarity: L
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow]
    effects:
      - burst: summon_effect_resolved
        do: {forbid: [attacks: {side: opposing, cost: 2-}, blocks: {side: opposing, cost: 2-}]}
        then: flash
      - {timing: flash, do: {allow: compare_costs, who: either, once: true}}
