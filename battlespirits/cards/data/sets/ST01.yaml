# How to read and write this file: docs/writing-cards.md
cards:
  - id: ST01-001
    name: Nebula Dragon Andromeda
    name_zh: 星云龙安德洛墨达
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {destroy: {opposing: 1, any: [{bp: 3000-}, {type: nexus}]}}
      - {levels: [3], keyword: confront}

  - id: ST01-002
    name: Galaxy Dragon Andrometeos
    name_zh: 银河龙安德洛陨星
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        playing: {type: spirit, family: Star Dragon}
        rule: {treat: {symbols_times: 2}}
      - levels: [2, 3]
        when: attacks
        do: [reveal: 3, return: {in: looked, select: 1, type: spirit, family: Star Dragon}, {move: looked, to: bottom}]

  - id: ST01-003
    name: Imperial Thunder Dragon Siegwurm
    name_zh: 雷皇龙齐格弗姆
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon, Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: confront}
      - levels: [3]
        during: your_attack_step
        rule: {gain: confront, who: {side: yours, keyword: awaken}}

  - id: ST01-004
    name: Raineedle
    name_zh: 雨针龙
    type: spirit
    colors: [red]
    cost: 1
    reductions: [red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]

  - id: ST01-005
    name: Quicksand Dragon
    name_zh: 流沙龙
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]

  - id: ST01-006
    name: Moonbow Dragoon
    name_zh: 月虹龙骑兵
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}, {cores: 7, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}

  - id: ST01-007
    name: Blade Dino Parasaur
    name_zh: 刃角副栉龙
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: confront}
      - levels: [2]
        when: attacks
        do: {may: {pay: soul, from: this}, then: {draw: 1}}

  - id: ST01-008
    name: Blazing Boar
    name_zh: 烈焰野猪
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {return: {in: trash, select: 1, type: spirit, color: red}}

  - id: ST01-009
    name: Dragron Trooper
    name_zh: 龙人骑兵
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], during: attacking, rule: {bp: 2000}}

  - id: ST01-010
    name: Dragno Shock Troop
    name_zh: 龙人突击兵
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}

  - id: ST01-011
    name: Dragron Captain
    name_zh: 龙人队长
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 7000}]

  - id: ST01-012
    name: Scorched Battlefield
    name_zh: 焦土战场
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {bp: 1000, who: {side: yours, color: red}}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: you}
        do: {draw: 1}

  - id: ST01-013
    name: Star Altar
    name_zh: 星之祭坛
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {destroyed: {side: yours, soul: true}}
        do: {cores: all, from: it, to: {yours: 1}}
      - levels: [2]
        during: your_attack_step
        when: {blocked: {side: yours, family: Star Dragon}}
        do: {may: {exhaust: this}, then: {refresh: it}}

  - id: ST01-014
    name: Charged Draw
    name_zh: 蓄力抽牌
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - {timing: main, do: {draw: 2}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: ST01-015
    name: Landmine
    name_zh: 地雷
    type: magic
    colors: [red]
    cost: 3
    reductions: [red]
    effects:
      - {burst: spirit_destroyed, do: {destroy: {opposing: 1, bp: 3000-}}, then: flash}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: ST01-016
    name: Fire Wall
    name_zh: 火焰之墙
    type: magic
    colors: [red]
    cost: 4
    reductions: [red]
    effects:
      - {burst: life_lost, do: {bp: 4000, to: {yours: 1}}, then: flash}
      - {timing: flash, do: {forbid: {attacks: {bp: 4000-}}}}
