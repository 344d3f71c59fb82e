# How to read and write this file: docs/writing-cards.md
code: ST01
name: Dragon Onslaught
name_zh: 龙之猛攻
color: red
motto: Crush your opponent's spirits with relentless attacks!
motto_zh: 用无情的攻击碾压对手的战魂！
families_zh:
  Star Dragon: 星龙
  Ancient Dragon: 古龙
  Terrasaur: 地龙
  Emperor Beast: 皇兽
  Dragonoid: 龙人

cards:
  - id: ST01-001
    name: Nebula Dragon Andromeda
    name_zh: 星云龙安德洛墨达
    copies: 2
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
        steps:
          - {do: destroy, target: {select: 1, side: opposing, max_bp: 3000, or_else: {side: opposing, type: nexus}}}
      - levels: [3]
        keyword: confront

  - id: ST01-002
    name: Galaxy Dragon Andrometeos
    name_zh: 银河龙安德洛陨星
    copies: 3
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        rule: {do: double_symbols, cards: {families: [Star Dragon]}}
      - levels: [2, 3]
        when: attacks
        steps:
          - {do: search, look: reveal, count: 3, cards: {families: [Star Dragon]}}

  - id: ST01-003
    name: Imperial Thunder Dragon Siegwurm
    name_zh: 雷皇龙齐格弗姆
    copies: 3
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon, Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - levels: [1, 2, 3]
        keyword: confront
      - levels: [3]
        during: your_attack_step
        rule: {do: grant, keyword: confront, who: {side: yours, keyword: awaken}}

  - id: ST01-004
    name: Raineedle
    name_zh: 雨针龙
    copies: 3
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
    copies: 3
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
    copies: 3
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}, {cores: 7, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        keyword: awaken

  - id: ST01-007
    name: Blade Dino Parasaur
    name_zh: 刃角副栉龙
    copies: 3
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        keyword: confront
      - levels: [2]
        when: attacks
        steps:
          - do: may
            cost: {do: pay_soul, source: this}
            steps:
              - {do: draw}

  - id: ST01-008
    name: Blazing Boar
    name_zh: 烈焰野猪
    copies: 3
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
        steps:
          - {do: retrieve, cards: {color: red}}

  - id: ST01-009
    name: Dragron Trooper
    name_zh: 龙人骑兵
    copies: 4
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        during: attacking
        rule: {do: bonus_bp, amount: 2000}

  - id: ST01-010
    name: Dragno Shock Troop
    name_zh: 龙人突击兵
    copies: 3
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        keyword: awaken

  - id: ST01-011
    name: Dragron Captain
    name_zh: 龙人队长
    copies: 3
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
    copies: 3
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {do: bonus_bp, amount: 1000, who: {side: yours, color: red}}
      - levels: [2]
        during: your_attack_step
        when: you_take_life
        steps:
          - {do: draw}

  - id: ST01-013
    name: Star Altar
    name_zh: 星之祭坛
    copies: 3
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: destroyed
        who: {side: yours, soul: true}
        steps:
          - {do: inherit_cores, target: {select: 1, side: yours}}
      - levels: [2]
        during: your_attack_step
        when: blocked
        who: {side: yours, families: [Star Dragon]}
        steps:
          - do: may
            cost: {do: exhaust, target: this}
            steps:
              - {do: refresh, target: it}

  - id: ST01-014
    name: Charged Draw
    name_zh: 蓄力抽牌
    copies: 4
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - timing: [main]
        steps:
          - {do: draw, count: 2}
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}

  - id: ST01-015
    name: Landmine
    name_zh: 地雷
    copies: 4
    type: magic
    colors: [red]
    cost: 3
    reductions: [red]
    effects:
      - burst: spirit_destroyed
        steps:
          - {do: destroy, target: {select: 1, side: opposing, max_bp: 3000}}
        then: flash
      - timing: [main, flash]
        steps:
          - {do: change_bp, amount: 2000, target: {select: 1}}

  - id: ST01-016
    name: Fire Wall
    name_zh: 火焰之墙
    copies: 3
    type: magic
    colors: [red]
    cost: 4
    reductions: [red]
    effects:
      - burst: life_lost
        steps:
          - {do: change_bp, amount: 4000, target: {select: 1, side: yours}}
        then: flash
      - timing: [flash]
        steps:
          - {do: forbid_attacks, max_bp: 4000}
