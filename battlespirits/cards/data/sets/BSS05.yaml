# How to read and write this file: docs/writing-cards.md
cards:
  - id: BSS05-001
    name: Skybinder Knight Zmeitza
    name_zh: 缚天骑士兹梅扎
    rarity: X
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Skybinder, Dragonoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: astral}
      - levels: [2, 3]
        when: attacks
        do: [destroy: {opposing: 1, bp: 3000-}, {cores: 2, from: spent, to: reserve, soul: false}]

  - id: BSS05-002
    name: Thunderclap Dragon
    name_zh: 霹雳龙
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Skybinder, Star Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], during: your_turn, rule: {gain: awaken, who: {side: yours, family: Skybinder}}}
      - {levels: [3], keyword: astral}

  - id: BSS05-003
    name: Raptor Aether
    name_zh: 以太迅猛龙
    rarity: UC
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Skybinder, Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [3], keyword: astral}

  - id: BSS05-004
    name: Calamity Magnetar Dragon
    name_zh: 灾祸磁星龙
    rarity: R
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 11000}]
    effects:
      # Another spirit: its own cores would refresh it without end.
      - levels: [1, 2, 3]
        timing: flash
        do: {may: {cores: all, from: {yours: 1, other: true, family: Star Dragon}, to: this}, then: {refresh: this}}
      - {levels: [3], when: attacks, do: {destroy: {opposing: 1, bp: 5000-}}}

  - id: BSS05-005
    name: Starburst Dragon
    name_zh: 星爆龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [3], keyword: confront}

  - id: BSS05-006
    name: Long-Armed Swordsman Siamangus
    name_zh: 长臂剑士西亚曼格斯
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}

  - id: BSS05-007
    name: Death Mattock
    name_zh: 死亡鹤嘴龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, blue]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: destroyed
        do:
          - may: {forbid: blocks, to: {opposing: 1}}
          - {chain: blue, then: {return: {in: trash, select: 1, type: nexus}}}

  - id: BSS05-008
    name: Garnotaurus
    name_zh: 石榴石牛龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]

  - id: BSS05-009
    name: Poison Lizard
    name_zh: 剧毒蜥蜴
    rarity: C
    type: spirit
    colors: [red]
    cost: 1
    reductions: [red]
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]

  - id: BSS05-010
    name: Blade Pteras
    name_zh: 利刃翼龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red]
    symbols: [red]
    families: [Skyfang]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]

  - id: BSS05-011
    name: Surveyor Ryusei
    name_zh: 观星者流星
    rarity: UC
    type: spirit
    colors: [red]
    cost: 3
    reductions: [purple, yellow, white, green, blue]
    symbols: [red]
    families: [Surveyor, Dragonoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        when: {attacks: {side: yours, family: Surveyor}}
        do: [{bp: 2000, to: it, until: battle}, {if: {value: hand, is: 2-}, then: {draw: 1}}]

  - id: BSS05-012
    name: Brutal Dino Tyrantosaurus
    name_zh: 残暴恐龙泰兰托
    rarity: X
    type: spirit
    colors: [red, purple]
    cost: 7
    reductions: [red, red, purple, purple]
    symbols: [red/purple]
    families: [Terrasaur, Serpent]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 11000}]
    effects:
      - {from: trash, during: your_attack_step, when: step_begins, do: {may: {play: this}, then: {destroy: {yours: 1}}}}
      - levels: [2, 3]
        during: attacking
        when: blocked
        do:
          if: {exists: {in: blocker, bp: {below: {bp: this}}}}
          then: {cores: 1, from: life, of: opponent, to: reserve}
      - {levels: [3], during: attacking, when: battle_ends, limit: 1, do: {refresh: this}}

  - id: BSS05-013
    name: Grave Megalo
    name_zh: 墓穴巨齿龙
    rarity: R
    type: spirit
    colors: [red, purple]
    cost: 5
    reductions: [red, red, purple, purple]
    symbols: [red/purple]
    families: [Terrasaur, Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: 1, bp: 3000-}}}

  - id: BSS05-014
    name: Dinosaur Knight Dentus
    name_zh: 恐龙骑士登图斯
    rarity: R
    type: spirit
    colors: [red, purple]
    cost: 6
    reductions: [red, red, purple, purple]
    symbols: [red]
    families: [Terrasaur, Shadow]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {keyword: immortal, costs: [3, 7]}
      - levels: [1, 2, 3]
        when: destroyed
        do:
          - {apply: [gain: confront, bp: 5000], to: {yours: 1, family: [Terrasaur, Shadow]}}
          - {chain: purple, then: [mill: 2, draw: 1]}

  - id: BSS05-015
    name: Crimson Knight
    name_zh: 深红骑士
    rarity: UC
    type: spirit
    colors: [red, purple]
    cost: 3
    reductions: [red, purple]
    symbols: [red/purple]
    families: [Emperor Beast, Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: curse}
      - {levels: [2], keyword: confront}

  - id: BSS05-016
    name: Magatsu Dragoon
    name_zh: 祸津龙骑兵
    rarity: C
    type: spirit
    colors: [red, purple]
    cost: 4
    reductions: [red, purple]
    symbols: [red/purple]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        during: your_turn
        when: {moved: {side: yours, type: spirit, token: false}, to: trash, first: true}
        do: {apply: [gain: confront, bp: 3000], to: this}

  - id: BSS05-017
    name: Soulhorse
    name_zh: 魂魄马
    rarity: C
    type: spirit
    colors: [red, purple]
    cost: 1
    symbols: [red/purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]

  - id: BSS05-018
    name: Rasal Asclepius
    name_zh: 蛇夫拉萨尔
    rarity: X
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [red, purple, yellow, white, green, blue]
    symbols: [purple]
    families: [Lightguider, Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: [mill: 3, return: {in: trash, select: 1, family: Skybinder}]}
      - levels: [2, 3]
        during: your_attack_step
        when: {attacks: {any: [this, {side: yours, family: Skybinder}]}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: BSS05-019
    name: Skybinder Priestess Utakata
    name_zh: 缚天巫女泡沫
    rarity: X
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    families: [Skybinder, Nightling]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 5, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        if: paid_soul
        do:
          - {cores: 1, from: {opposing: 1}, to: reserve, as: drained}
          - {if: {exists: {in: drained, destroyed: true}}, then: {draw: 1}}
      - {levels: [2, 3], keyword: astral}

  - id: BSS05-020
    name: Gasha Aether
    name_zh: 以太饿者骷髅
    rarity: R
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Skybinder, Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        during: your_main_step
        when: {summoned: {side: yours, other: true, family: Skybinder}}
        do: {may: {pay: 1}, then: {draw: 1}}
      - {levels: [2, 3], keyword: astral}

  - id: BSS05-021
    name: Oni Soldier
    name_zh: 鬼族士兵
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Skybinder, Familiar]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}, {cores: 6, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}
      - {levels: [3], keyword: astral}

  - id: BSS05-022
    name: Shadow Swordfighter Blackeopard
    name_zh: 影剑士黑豹
    rarity: R
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [2, 3], when: attacks, do: {cores: 2, from: {opposing: 1, cost: 8+}, to: reserve}}
      - {levels: [3], when: destroyed, do: {cores: 1, from: {opposing: 1, colors: 1}, to: reserve}}

  - id: BSS05-023
    name: Marshleech
    name_zh: 沼泽水蛭
    rarity: C
    type: spirit
    colors: [purple]
    cost: 1
    symbols: [purple]
    families: [Darkling]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]

  - id: BSS05-024
    name: Wingsnake Anaconger
    name_zh: 翼蛇阿纳康格
    rarity: C
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 7000}]
    effects:
      - {levels: [1, 2], keyword: curse}

  - id: BSS05-025
    name: Darkmage Flauroar
    name_zh: 暗法师弗劳洛
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, red]
    symbols: [purple]
    families: [Netherine]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: destroyed
        do: [mill: 2, {chain: red, then: {destroy: {opposing: 1, type: nexus, by: opponent}}}]

  - id: BSS05-026
    name: Darkcharger Gusioar
    name_zh: 暗骑兵古辛
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Netherine]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 5, bp: 8000}]

  - id: BSS05-027
    name: Darkmarshal Valeforade
    name_zh: 暗元帅华利弗
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Netherine]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {keyword: immortal, costs: 6}

  - id: BSS05-028
    name: Mezu Demon
    name_zh: 马头鬼
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, yellow]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: destroyed
        do:
          - {cores: 1, from: {opposing: 1, exhausted: true}, to: reserve}
          - {chain: yellow, then: {may: {play: {in: trash, type: spirit, cost: 2}}}}

  - id: BSS05-029
    name: Surveyor Pale Naga
    name_zh: 观星者苍白那伽
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [red, yellow, white, green, blue]
    symbols: [purple]
    families: [Surveyor, Serpent]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [2, 3]
        when: {destroyed: {side: yours, family: Surveyor}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: BSS05-030
    name: Miser Glutvault
    name_zh: 守财奴贪食宝库
    rarity: X
    type: spirit
    colors: [purple, yellow]
    cost: 6
    reductions: [purple, purple, yellow, yellow]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], during: your_attack_step, rule: {gain: curse, who: {side: yours, color: yellow}}}
      - levels: [2, 3]
        when: attacks
        do:
          - {cores: {count: yours}, from: {opposing: 1, cost: 7-}, to: reserve}
          - {chain: yellow, then: {bp: -2000, to: {opposing: 1}}}

  - id: BSS05-031
    name: Grim Gambler
    name_zh: 冷酷赌徒
    rarity: R
    type: spirit
    colors: [purple, yellow]
    cost: 4
    reductions: [purple, purple, yellow, yellow]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 5, bp: 5000}]
    effects:
      - {keyword: immortal, costs: [2, 6]}
      - {levels: [2], keyword: blessed}

  - id: BSS05-032
    name: Dark Skullpione
    name_zh: 暗黑骷髅蝎
    rarity: R
    type: spirit
    colors: [purple, yellow]
    cost: 5
    reductions: [purple, purple, yellow]
    symbols: [purple/yellow]
    families: [Undead, Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 4, bp: 6000}]
    effects:
      - {keyword: immortal, costs: 4}
      - {levels: [2, 3], during: attacking, when: blocked, do: {cores: {all_but: 1}, from: blocker, to: reserve}}

  - id: BSS05-033
    name: Dark Demo Bones
    name_zh: 暗黑恶魔骸骨
    rarity: C
    type: spirit
    colors: [purple, yellow]
    cost: 2
    reductions: [purple, yellow]
    symbols: [purple/yellow]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 6, bp: 5000}]

  - id: BSS05-034
    name: Lost Chip
    name_zh: 失落筹码
    rarity: UC
    type: spirit
    colors: [purple, yellow]
    cost: 2
    reductions: [yellow]
    symbols: [purple/yellow]
    families: [Shadow]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - {levels: [1, 2], during: attacking, when: battle_ends, do: {destroy: this}}

  - id: BSS05-035
    name: Goddess Astrina
    name_zh: 女神阿斯特莉娜
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Lightguider, Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: {life: you, is: 3-}, do: {cores: 1, from: void, to: life}}
      - {levels: [2, 3], during: opposing_attack_step, rule: {cap: {life_lost: you, by: opposing, how: attack}, at: 1}}
      - levels: [3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Lightguider}, how: attack}
        do: {cores: 1, from: this, to: life, soul: false}

  - id: BSS05-036
    name: Knight Aglaea
    name_zh: 骑士阿格莱亚
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Skybinder, Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        during: either_attack_step
        when: {used: yours}
        do: {apply: [gain: astral, bp: 3000], to: this}
      - {levels: [2, 3], keyword: luster}

  - id: BSS05-037
    name: Cat Aether
    name_zh: 以太猫
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Skybinder, Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {gain: astral, to: {yours: 1, other: true, symbols: 1}}}

  - id: BSS05-038
    name: Cheshire Soul
    name_zh: 柴郡之魂
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Skybinder, Otherlander]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], keyword: astral, during: opposing_turn}

  - id: BSS05-039
    name: Perilbeast Taowu
    name_zh: 凶兽梼杌
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, white]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 3, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - reveal: 3
          - {move: {in: looked, select: any}, to: bottom}
          - {move: looked, to: top}
          - {chain: white, then: {forbid: {selected: this, by: opposing}, to: this, until: next_turn}}
      - {levels: [2, 3], keyword: luster}

  - id: BSS05-040
    name: Vanillunyip
    name_zh: 香草本耶普
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]

  - id: BSS05-041
    name: Treasure Guard Goldenlock
    name_zh: 守宝兽金锁
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [3], keyword: blessed}

  - id: BSS05-042
    name: Dark Iberix
    name_zh: 暗黑伊贝利克斯
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, purple]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: destroyed_by_opponent
        do: [{cores: 1, from: reserve, to: life}, {chain: purple, then: {draw: 1}}]

  - id: BSS05-043
    name: Sage Pentan
    name_zh: 企鹅贤者
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - from: trash
        during: either_attack_step
        when: {destroyed: opposing, how: bp}
        do: {may: {play: this, free: true, exhausted: true}}

  - id: BSS05-044
    name: Helecivet
    name_zh: 赫勒灵猫
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 1
    symbols: [yellow]
    families: [Frolicker]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS05-045
    name: Angel Snipinne
    name_zh: 狙击天使斯奈品
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [2, 3], keyword: luster}

  - id: BSS05-046
    name: Surveyor Puf
    name_zh: 观星者帕芙
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [red, purple, white, green, blue]
    symbols: [yellow]
    families: [Surveyor, Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {destroyed: {side: yours, family: Surveyor}, by: opponent}
        do: {bp: -2000, to: {opposing: 1}}

  - id: BSS05-047
    name: Wendigloom
    name_zh: 幽暗温迪戈
    rarity: X
    type: spirit
    colors: [yellow, white]
    cost: 4
    reductions: [yellow, yellow, white]
    symbols: [yellow/white]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, when: {used: yours, how: soul, from: hand}, do: {draw: 1}}
      - levels: [2, 3]
        during: either_attack_step
        when: {used: {side: yours, color: white}, from: hand, first: true}
        do: {return: {opposing: 1, cost: 6+}}
      - {levels: [2, 3], keyword: luster}

  - id: BSS05-048
    name: Silver Angel Magica Machina
    name_zh: 银天使玛吉卡
    rarity: R
    type: spirit
    colors: [yellow, white]
    cost: 6
    reductions: [yellow, yellow, white, white]
    symbols: [yellow/white]
    families: [Angel, Android]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {return: {in: trash, select: 1, type: magic, colors: 2+}}}
      - {levels: [2, 3], when: destroyed, do: {bp: -2000, to: opposing}}

  - id: BSS05-049
    name: Base Defense Angel Rita
    name_zh: 基地防卫天使莉塔
    rarity: UC
    type: spirit
    colors: [yellow, white]
    cost: 3
    reductions: [yellow, white]
    symbols: [yellow/white]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [blue]}
      - {levels: [2], keyword: luster}

  - id: BSS05-050
    name: RC Star
    name_zh: 遥控之星
    rarity: C
    type: spirit
    colors: [yellow, white]
    cost: 2
    reductions: [yellow, white]
    symbols: [yellow/white]
    families: [Toy]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]

  - id: BSS05-051
    name: Late-Working Fairy
    name_zh: 加班妖精
    rarity: C
    type: spirit
    colors: [yellow, white]
    cost: 4
    reductions: [yellow, white]
    symbols: [yellow/white]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {one_of: [gain: luster, gain: blessed]}}

  - id: BSS05-052
    name: Jugmech Sadal Aquarius
    name_zh: 宝瓶机神萨达尔
    rarity: X
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white]
    symbols: [white]
    families: [Lightguider, Armored Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], during: opposing_attack_step, when: step_begins, do: {refresh: this}}
      - {levels: [2, 3], rule: {forbid: {destroyed: {side: yours, family: Lightguider}, by: opposing, how: destroy}}}
      - levels: [3]
        when: [attacks, blocks]
        do: {may: [{select: 1, side: yours, as: chosen}, return: {shares: {cost: chosen}}]}

  - id: BSS05-053
    name: Phantasmal Mechtroop Holo Sentinel
    name_zh: 幻影机兵全息哨卫
    rarity: X
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white]
    symbols: [white]
    families: [Skybinder, Android]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2], when: summoned, if: paid_soul, do: {move: {opposing: 1, bp: 5000-}, to: bottom}}
      - {levels: [2], keyword: astral, during: opposing_turn}

  - id: BSS05-054
    name: Lantern Marionette
    name_zh: 提灯木偶
    rarity: R
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Skybinder, Flying Fish]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [red, blue]}
      - {levels: [1, 2], keyword: astral, during: opposing_turn}

  - id: BSS05-055
    name: Dummy Mammoth
    name_zh: 傀儡猛犸
    rarity: UC
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white, white, white, white]
    symbols: [white]
    families: [Skybinder, Machine Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: astral, during: opposing_turn}

  - id: BSS05-056
    name: Hyperdimensional Diva Valkyrie Lyra
    name_zh: 超次元歌姬女武神莱拉
    rarity: R
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 5, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [purple, green]}
      - levels: [2, 3]
        during: opposing_attack_step
        rule: {allow: block_exhausted, who: {side: yours, family: Ice Princess, soul: true}}

  - id: BSS05-057
    name: Silver Goddess Arianrhod
    name_zh: 白银女神阿丽安萝德
    rarity: R
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, green]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - when: destroyed_by_opponent
        do: [return: {opposing: 1}, {chain: green, then: {token: TOKEN-MECHA-LEAF-KINDRED}}]

  - id: BSS05-058
    name: Kunziraffe
    name_zh: 紫锂长颈鹿
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Giant Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [purple, yellow]}

  - id: BSS05-059
    name: Mechannoneer Macclir
    name_zh: 机炮手麦克利尔
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [red, blue]}

  - id: BSS05-060
    name: Armorfish
    name_zh: 装甲鱼
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Flying Fish, Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]

  - id: BSS05-061
    name: Wyvernberyl
    name_zh: 绿柱石飞龙
    rarity: C
    type: spirit
    colors: [white]
    cost: 8
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 12000}]

  - id: BSS05-062
    name: Nega Cerberus
    name_zh: 反相刻耳柏洛斯
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, yellow]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}]
    effects:
      - when: destroyed_by_opponent
        do:
          - forbid: {life_lost: you, by: {side: opposing, bp: 3000-}, how: attack}
          - {chain: yellow, then: {bp: -2000, to: opposing}}

  - id: BSS05-063
    name: Surveyor Fang
    name_zh: 观星者獠牙
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [red, purple, yellow, green, blue]
    symbols: [white]
    families: [Surveyor, Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - levels: [2]
        during: opposing_turn
        rule: {forbid: {destroyed: {side: yours, family: Surveyor}, by: opposing, how: destroy}}

  - id: BSS05-064
    name: Sacred Tree Mistletein
    name_zh: 神树米斯特汀
    rarity: X
    type: spirit
    colors: [white, green]
    cost: 8
    reductions: [white, white, white, green]
    symbols: [white, green]
    families: [Mecha, Leaf Kindred]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 13000}]
    effects:
      - {keyword: ascend, cards: {family: Token}}
      - {levels: [1, 2], when: summoned, do: {token: TOKEN-MECHA-LEAF-KINDRED, count: 2, from: void}}
      - levels: [2]
        during: either_attack_step
        when: {destroyed: {side: yours, token: true}}
        do: {return: {opposing: 1, cost: 6-}}

  - id: BSS05-065
    name: Greenbot
    name_zh: 绿叶机器人
    rarity: C
    type: spirit
    colors: [white, green]
    cost: 4
    reductions: [white, green]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - levels: [1, 2]
        during: opposing_turn
        when: {destroyed: {side: yours, color: [white, green], token: false}, by: opponent}
        while: holds_soul
        do: {may: {token: TOKEN-MECHA-LEAF-KINDRED}}

  - id: BSS05-066
    name: Sacred Tree Priestess Azuma
    name_zh: 神树巫女吾妻
    rarity: R
    type: spirit
    colors: [white, green]
    cost: 6
    reductions: [white, white, green, green]
    symbols: [white/green]
    families: [Leaf Kindred, Mecha]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        when: step_begins
        if: {none: {side: yours, token: true}}
        do: {may: {token: TOKEN-MECHA-LEAF-KINDRED}}
      - levels: [3]
        when: attacks
        do: {may: {destroy: {yours: 1, token: true}}, then: {treat: {extra_symbol: green}, until: battle}}

  - id: BSS05-067
    name: Tundra Forager Ptarmigan
    name_zh: 冻原觅食者雷鸟
    rarity: UC
    type: spirit
    colors: [white, green]
    cost: 3
    reductions: [white, green]
    symbols: [white/green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - swift
      - {levels: [2], keyword: armor, colors: [red]}

  - id: BSS05-068
    name: Android Galar
    name_zh: 机人加拉尔
    rarity: C
    type: spirit
    colors: [white, green]
    cost: 1
    symbols: [white/green]
    families: [Android]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]

  - id: BSS05-069
    name: Eldtree Caretaker Lindel
    name_zh: 古树守护人林德尔
    rarity: X
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Skybinder, Leaf Kindred]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {cores: 1, from: void, to: spent}}
      - {levels: [1, 2], keyword: astral, during: opposing_turn}

  - id: BSS05-070
    name: Clone Artist Gatagiri
    name_zh: 分身师锹螳
    rarity: R
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Skybinder, Carapite]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {token: TOKEN-ANTMAN}}
      - {levels: [1, 2], keyword: astral, during: opposing_turn}

  - id: BSS05-071
    name: Great Sky Shadow
    name_zh: 长空巨影
    rarity: UC
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Skybinder, Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - swift
      - {levels: [1, 2, 3], keyword: astral, during: opposing_turn}

  - id: BSS05-072
    name: Sword Saint Hermit Jiraiya
    name_zh: 剑圣仙人自来也
    rarity: R
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {step_ended: any, by: opponent, how: effect}
        while: holds_soul
        do: {discard: 1, by: opponent}
      - {levels: [2], when: attacks, do: {cores: 1, from: void, to: reserve}}

  - id: BSS05-073
    name: Shinobi Harrier
    name_zh: 忍者鹞
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 5, bp: 6000}]
    effects:
      - swift

  - id: BSS05-074
    name: Condwillow
    name_zh: 垂柳秃鹰
    rarity: C
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 4, bp: 9000}]

  - id: BSS05-075
    name: Emerald Swordfighter Lemurite
    name_zh: 翡翠剑士狐猴
    rarity: C
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Wildsoul]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: gale, amount: 2}

  - id: BSS05-076
    name: Spooky Rooty
    name_zh: 幽灵树根
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Plantfolk]
    levels: [{cores: 1, bp: 3000}, {cores: 5, bp: 7000}]

  - id: BSS05-077
    name: Leafidna
    name_zh: 叶针鼹
    rarity: C
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS05-078
    name: Fortress Bug Larva
    name_zh: 要塞虫幼体
    rarity: UC
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, white]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - levels: [1, 2]
        during: opposing_turn
        when: {destroyed: {side: yours, token: true}}
        do: [{cores: 1, from: void, to: this}, {chain: white, then: {refresh: this}}]
      - {levels: [2], when: [attacks, blocks], do: {exhaust: {opposing: 1, cost: 3-}}}

  - id: BSS05-079
    name: Coralfly
    name_zh: 珊瑚蝶
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, blue]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [2, 3]
        when: attacks
        do:
          - exhaust: {opposing: 1, cost: 7+}
          - {chain: blue, then: {destroy: {opposing: 1, cost: 2-}}}

  - id: BSS05-080
    name: Surveyor Setsuna
    name_zh: 观星者刹那
    rarity: UC
    type: spirit
    colors: [green]
    cost: 3
    reductions: [red, purple, yellow, white, blue]
    symbols: [green]
    families: [Surveyor, Carapite]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Surveyor}, how: attack}
        do: {cores: 1, from: void, to: {yours: 1, family: Surveyor}}

  - id: BSS05-081
    name: Kalavinkale
    name_zh: 迦陵频伽
    rarity: X
    type: spirit
    colors: [green, blue]
    cost: 5
    reductions: [green, green, blue]
    symbols: [green/blue]
    families: [Preybird, Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: gale, amount: 2}
      - levels: [2, 3]
        when: attacks
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {cores: 1, from: void, to: {yours: 1, type: nexus}}}
      - levels: [3]
        during: either_attack_step
        when: {exhausted: {side: yours, type: nexus}}
        do: {destroy: {opposing: 1, cost: 4-}}

  - id: BSS05-082
    name: Waterfront Assassin Izo Ott
    name_zh: 水畔刺客獭以藏
    rarity: R
    type: spirit
    colors: [green, blue]
    cost: 5
    reductions: [green, green, blue]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - swift
      - levels: [1, 2]
        when: summoned
        if: opposing_turn
        do:
          - {cores: 1, from: void, to: {yours: 1, type: nexus, as: chosen}}
          - refresh: chosen
          - {chain: blue, then: {treat: {spirit: true, families: Golem, bp: 5000}, to: chosen}}

  - id: BSS05-083
    name: Forest Golem
    name_zh: 森林魔像
    rarity: R
    type: spirit
    colors: [green, blue]
    cost: 8
    reductions: [green, green, green, blue, blue, blue]
    symbols: [green, blue]
    families: [Plantfolk, Golem]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 11000}, {cores: 6, bp: 14000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}
      - {levels: [1, 2, 3], keyword: gale, amount: 3}
      - levels: [2, 3]
        when: [attacks, blocks]
        do: {treat: {spirit: true, families: Golem, bp: 5000}, to: {yours: any, type: nexus, cores: 1+}}

  - id: BSS05-084
    name: Sailor Antman
    name_zh: 蚁人水手
    rarity: UC
    type: spirit
    colors: [green, blue]
    cost: 4
    reductions: [green, green, blue]
    symbols: [green/blue]
    families: [Carapite]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      # Two different nexuses, though one may have both colours.
      - levels: [1, 2]
        when: summoned
        do:
          - {select: 1, side: yours, type: nexus, color: green, as: first}
          - {select: 1, side: yours, type: nexus, color: blue, not: first, as: second}
          - {cores: 1, from: void, to: [first, second]}

  - id: BSS05-085
    name: Dark Flytrap Mantis
    name_zh: 暗黑捕蝇螳螂
    rarity: C
    type: spirit
    colors: [green, blue]
    cost: 2
    reductions: [green, blue]
    symbols: [green/blue]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]

  - id: BSS05-086
    name: Warrior Monk Khakkhara
    name_zh: 僧兵锡杖
    rarity: X
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Skybinder, War God]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: astral}
      - {levels: [2, 3], when: attacks, do: {mill: 5, of: opponent}}
      - levels: [3]
        during: your_end_step
        when: step_begins
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {refresh: this}}

  - id: BSS05-087
    name: Cosmic Color
    name_zh: 宇宙之彩
    rarity: R
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Skybinder, Aberration]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - levels: [2, 3]
        during: your_turn
        when: {discarded: {side: opposing, type: magic}, from: deck}
        do: {treat: {level: highest}, to: {yours: 1, family: Skybinder}}
      - {levels: [3], keyword: astral}

  - id: BSS05-088
    name: Voiceless Diva
    name_zh: 无声歌姬
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Skybinder, Seafae]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}, {cores: 5, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - reveal: 4
          - {return: {in: looked, select: 1, up_to: true, type: nexus}, as: added}
          - {move: looked, to: trash}
          - {if: {exists: added}, then: {discard: 1}}
      - {levels: [3], keyword: astral, during: your_turn}

  - id: BSS05-089
    name: Galleon Golem
    name_zh: 帆船魔像
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 7000}, {cores: 5, bp: 8000}]
    effects:
      # The soul core goes to any spirit but the one that it leaves.
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: yours}
        do: {may: {cores: soul, from: cause, to: {yours: 1, not: cause}}}
      - levels: [2, 3]
        during: attacking
        when: {life_lost: opponent, by: this}
        do: {mill: {cores: this}, of: opponent}

  - id: BSS05-090
    name: Meteorite Golem
    name_zh: 陨石魔像
    rarity: C
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 7000}]

  - id: BSS05-091
    name: Marble Golem
    name_zh: 大理石魔像
    rarity: C
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, green]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [2]
        when: attacks
        do:
          - draw: 1
          - discard: 1
          - {chain: green, then: {cores: 1, from: void, to: {yours: 1, type: nexus}}}

  - id: BSS05-092
    name: Mega Flying Killer
    name_zh: 巨型飞天杀手
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, red]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [2]
        when: attacks
        do:
          - {destroy: {opposing: any, total: {cost: 3}}, as: slain}
          - {mill: {count: slain}, of: opponent}
          - {chain: red, then: {draw: 1}}

  - id: BSS05-093
    name: Sea Dracohorse
    name_zh: 海龙马
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]

  - id: BSS05-094
    name: Aberrant Seabeast Seapolyp
    name_zh: 异海兽海螅
    rarity: C
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [2, 3], keyword: raid, amount: 1}

  - id: BSS05-095
    name: Seasurge Swordfighter Akashi
    name_zh: 海潮剑士明石
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, soul: true}}
        do: {mill: 2, of: opponent}
      - {levels: [2, 3], during: either_attack_step, if: {value: opposing_trash, is: 10+}, rule: {bp: 5000}}

  - id: BSS05-096
    name: Warrior of Light Gaius
    name_zh: 光之战士盖乌斯
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 0}

  - id: BSS05-097
    name: Mighty Giant Adolphus
    name_zh: 强力巨人阿道弗斯
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS05-098
    name: Surveyor Dalaney
    name_zh: 观星者达拉尼
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [red, purple, yellow, white, green]
    symbols: [blue]
    families: [Surveyor, War God]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, family: Surveyor}}
        do: {treat: {level: highest}, to: {yours: 1, cost: 3}}

  - id: BSS05-099
    name: Water Wyrm Caldera Dragon
    name_zh: 水龙卡尔德拉
    rarity: X
    type: spirit
    colors: [blue, red]
    cost: 6
    reductions: [blue, blue, red, red]
    symbols: [blue/red]
    families: [Hydra, Ancient Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 6, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {may: {discard: 1}, then: {play: {in: trash, type: nexus}, count: any, total_cost: 6, free: true}}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: 1, cost: 3-}}}
      - levels: [3]
        when: attacks
        do: {may: {destroy: {yours: 1, type: nexus, exhausted: false}}, then: {refresh: this}}

  - id: BSS05-100
    name: Mountain Giant Shisha Giganto
    name_zh: 山岳巨人风狮
    rarity: R
    type: spirit
    colors: [blue, red]
    cost: 8
    reductions: [blue, blue, blue, red, red, red]
    symbols: [blue, red]
    families: [War God]
    levels: [{cores: 1, bp: 6000}, {cores: 2, bp: 8000}, {cores: 5, bp: 12000}]
    effects:
      - from: trash
        during: your_turn
        when: {discarded: this, from: hand}
        do: {cores: 1, from: void, to: {yours: 1, colors: 2+}}
      - {keyword: ascend, cards: {cost: 4+}}
      - {levels: [2, 3], when: attacks, do: {tax: {used: opposing, from: hand}, pay: {pay: 3}}}

  - id: BSS05-101
    name: Clionetta
    name_zh: 海天使克莉欧妮塔
    rarity: UC
    type: spirit
    colors: [blue, red]
    cost: 4
    reductions: [blue, red]
    symbols: [blue]
    families: [Seafae, Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        if: paid_soul
        do: {may: {destroy: {yours: 1, type: nexus}}, then: {draw: 2}}

  - id: BSS05-102
    name: Jelly Jelly
    name_zh: 果冻水母
    rarity: C
    type: spirit
    colors: [blue, red]
    cost: 2
    reductions: [blue, red]
    symbols: [blue/red]
    families: [Seafae]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]

  - id: BSS05-103
    name: Clioneste
    name_zh: 海天使克莉欧妮丝特
    rarity: C
    type: spirit
    colors: [blue, red]
    cost: 3
    reductions: [blue, red]
    symbols: [blue/red]
    families: [Seafae, Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], when: attacks, do: [draw: 1, discard: 1]}

  - id: BSS05-104
    name: The Highest Peak
    name_zh: 至高之峰
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: your_turn, rule: {bp: 1000, who: yours}}
      - {levels: [2], during: your_attack_step, when: {blocked: yours}, do: {cores: any, from: this, to: it}}

  - id: BSS05-105
    name: Ferocious Prison
    name_zh: 凶暴监狱
    rarity: UC
    type: nexus
    colors: [red, purple]
    cost: 4
    reductions: [red, purple]
    symbols: [red/purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], when: placed, do: {may: {discard: 1}, then: {destroy: {opposing: 2, bp: 2000-}}}}
      - {levels: [2], during: your_end_step, when: step_begins, if: {happened: {destroyed: either}}, do: {draw: 1}}

  - id: BSS05-106
    name: Dark Coffin Cavern
    name_zh: 暗棺洞窟
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {attacks: {side: yours, first_attacker: true}}
        do: {gain: curse, to: it}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, family: Undead}}
        do: {destroy: {opposing: 1, cores: 1}}

  - id: BSS05-107
    name: Underworld Casino
    name_zh: 冥界赌场
    rarity: UC
    type: nexus
    colors: [purple, yellow]
    cost: 4
    reductions: [purple, yellow]
    symbols: [purple/yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_turn
        when: {summoned: {side: yours, cost: 2}}
        do: {may: {exhaust: this}, then: {cores: {all_but: 1}, from: {opposing: 1, cost: 7-}, to: reserve}}
      - {levels: [2], when: {destroyed: {side: yours, cost: 2}}, do: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS05-108
    name: Four Cloud Retreat
    name_zh: 四云隐居
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, color: yellow}, by: {side: opposing, cost: 1-}}}
      - levels: [2]
        during: either_attack_step
        when: {destroyed: {side: yours, family: Fabled Beast}}
        do: {cores: 1, from: void, to: reserve}

  - id: BSS05-109
    name: Steam-Powered Factory
    name_zh: 蒸汽工厂
    rarity: UC
    type: nexus
    colors: [yellow, white]
    cost: 4
    reductions: [white, yellow]
    symbols: [yellow/white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], optional: true, playing: {type: magic, not: burst}, rule: {treat: {symbols_times: 2}}}
      # Of several that are destroyed together, one returns.
      - levels: [2]
        during: your_turn
        when: {destroyed: {side: yours, color: [yellow, white]}, by: opponent, first: true}
        do: {return: {in: it, select: 1, present: true}}

  - id: BSS05-110
    name: Entrance to the Mirrorworld
    name_zh: 镜界入口
    rarity: C
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], rule: {forbid: {discarded: yours, from: hand, by: opponent, how: effect}}}
      - levels: [2]
        during: opposing_attack_step
        when: {attacks: {side: opposing, not: {keyword: astral}}}
        do: {may: {pay: 1, from: this}, then: {refresh: {yours: 1, lowest: cost}}}

  - id: BSS05-111
    name: Sacred Wood Research Lab
    name_zh: 神木研究所
    rarity: UC
    type: nexus
    colors: [white, green]
    cost: 5
    reductions: [white, green, green]
    symbols: [white/green]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], when: placed, do: {token: TOKEN-MECHA-LEAF-KINDRED}}
      - levels: [2]
        when: {summoned: {side: yours, token: true}}
        do: {may: {exhaust: this}, then: {token: it, exhausted: true, from: [reserve, spent]}}

  - id: BSS05-112
    name: Skybound Falls
    name_zh: 通天瀑布
    rarity: C
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: {summoned: yours}, do: {bp: 2000, to: it}}
      - levels: [2]
        during: opposing_attack_step
        when: {life_lost: you, by: {side: opposing, not: {keyword: astral}}}
        do: {draw: 1}

  - id: BSS05-113
    name: Sunken Ruins
    name_zh: 沉没遗迹
    rarity: UC
    type: nexus
    colors: [green, blue]
    cost: 6
    reductions: [green, green, blue]
    symbols: [green, blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: [draw: 2, discard: 2]}
      - levels: [2]
        during: either_attack_step
        when: step_begins
        do:
          may: {cores: 1, from: this, to: void}
          then: {treat: {spirit: true, families: Golem, bp: 5000}, to: {yours: 1, other: true, type: nexus, cores: 1+}}

  - id: BSS05-114
    name: Sealord's Maw
    name_zh: 海王之颚
    rarity: C
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: {attacks: {cost: 2-}}
        do: {if: {exists: {in: it, side: opposing}}, then: {cores: 1, from: void, to: this}, else: {destroy: this}}
      - levels: [2]
        during: opposing_attack_step
        when: {used: opposing, from: hand}
        do: {cores: 1, from: void, to: this}

  - id: BSS05-115
    name: Volcanic Island
    name_zh: 火山岛
    rarity: UC
    type: nexus
    colors: [blue, red]
    cost: 5
    reductions: [blue, blue, red]
    symbols: [blue, red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: destroyed, do: {may: {pay: 1}, then: {play: this, free: true, exhausted: true}}}
      # From the hand, as wherever no deck is named.
      - levels: [2]
        during: your_turn
        when: {discarded: yours, from: hand}
        do: {apply: [bp: 3000, gain: confront], to: {yours: 1}}

  - id: BSS05-116
    name: Generate Fire
    name_zh: 生成烈火
    rarity: C
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - {timing: main, do: {destroy: {type: nexus, cost: 3-, not: {color: red}}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS05-117
    name: Flame Disaster
    name_zh: 烈焰灾厄
    rarity: C
    type: magic
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    effects:
      - {timing: [main, flash], do: {destroy: {opposing: 1, bp: 6000-}}}

  - id: BSS05-118
    name: Hellcrack
    name_zh: 地狱裂隙
    rarity: UC
    type: magic
    colors: [red, purple]
    cost: 5
    reductions: [red, red, purple, purple]
    effects:
      - {burst: life_lost, do: {cores: 1, from: {opposing: 2}, to: reserve}, then: main}
      - {timing: main, do: {destroy: {opposing: 1, type: nexus}}}

  - id: BSS05-119
    name: Dino Reborn
    name_zh: 恐龙重生
    rarity: C
    type: magic
    colors: [red, purple]
    cost: 4
    reductions: [red, red, purple]
    effects:
      - timing: main
        do:
          - draw: 1
          - {chain: purple, then: {may: {return: {in: trash, select: 1, type: spirit, family: [Terrasaur, Shadow]}}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS05-120
    name: Death Accompaniment
    name_zh: 死亡伴奏
    rarity: C
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    effects:
      - {timing: [main, flash], do: {cores: 1, from: {opposing: 3, not: {keyword: astral}}, to: reserve}}

  - id: BSS05-121
    name: Purple Haze
    name_zh: 紫色迷雾
    rarity: C
    type: magic
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    effects:
      - timing: main
        do:
          - {cores: 1, from: {opposing: 1}, to: reserve, as: drained}
          - {if: {exists: {in: drained, destroyed: true, cores: 0}}, then: {return: this}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS05-122
    name: Game of Destruction
    name_zh: 毁灭游戏
    rarity: UC
    type: magic
    colors: [purple, yellow]
    cost: 5
    reductions: [purple, purple, yellow, yellow]
    effects:
      - {timing: main, do: {bp: -5000, to: {opposing: 1}}}
      - {timing: [main, flash], do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}}

  - id: BSS05-123
    name: Hellish Birthday
    name_zh: 地狱生日
    rarity: C
    type: magic
    colors: [purple, yellow]
    cost: 6
    reductions: [purple, purple, yellow]
    effects:
      - timing: main
        do:
          - may: {play: {in: trash, type: spirit, cost: 2}, count: 2, free: true}
          - {chain: yellow, then: {forbid: {blocked: {side: yours, cost: 2}, by: {side: opposing, cores: 1}}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS05-124
    name: Battle Cancelation
    name_zh: 战斗取消
    rarity: C
    type: magic
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    effects:
      - {timing: flash, do: {forbid: {destroyed: either, how: battle}, until: battle}}

  - id: BSS05-125
    name: Reversal Point
    name_zh: 逆转时刻
    rarity: C
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    effects:
      - {timing: [main, flash], do: {gain: astral, to: {side: yours, cost: 2}}}

  - id: BSS05-126
    name: Snowmelting Light
    name_zh: 融雪之光
    rarity: UC
    type: magic
    colors: [yellow, white]
    cost: 5
    reductions: [yellow, yellow, white, white]
    effects:
      - timing: [main, flash]
        do:
          - {forbid: {blocked: this, by: {side: opposing, cost: 5-}}, to: {select: 1}}
          - {chain: white, then: {refresh: {yours: 1, symbols: 1}}}

  - id: BSS05-127
    name: Thunderwall
    name_zh: 雷霆之墙
    rarity: C
    type: magic
    colors: [yellow, white]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - timing: [main, flash]
        do:
          - {bp: -2000, to: {opposing: 1, not: {keyword: astral}}}
          - {chain: white, then: {forbid: {attacks: {bp: 2000-}}}}

  - id: BSS05-128
    name: Crystalline Phantasm
    name_zh: 水晶幻象
    rarity: C
    type: magic
    colors: [white]
    cost: 2
    reductions: [white, white]
    effects:
      - {burst: spirit_destroyed, do: {return: {opposing: 1, type: nexus}}, then: flash}
      - {timing: flash, do: {forbid: {life_lost: you, by: this, how: attack}, to: {opposing: 1}}}

  - id: BSS05-129
    name: Whiteout
    name_zh: 白茫风雪
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white, yellow]
    effects:
      - {timing: flash, do: [return: {opposing: 1, cost: 4-}, {chain: yellow, then: {draw: 1}}]}

  - id: BSS05-130
    name: Darkness Aura
    name_zh: 黑暗灵气
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white]
    effects:
      - timing: main
        do:
          - {select: 1, side: opposing, type: nexus, as: chosen}
          - {if: {exists: chosen}, then: {one_of: [{move: chosen, to: top}, {move: chosen, to: bottom}], by: opponent}}
      - timing: flash
        do:
          - {bp: 3000, to: {yours: 1, as: chosen}}
          - {if: opposing_turn, then: {gain: astral, to: chosen}}

  - id: BSS05-131
    name: Seed Bullet
    name_zh: 种子弹
    rarity: UC
    type: magic
    colors: [white, green]
    cost: 5
    reductions: [white, white, green, green]
    effects:
      - {burst: life_lost, do: {may: {token: TOKEN-MECHA-LEAF-KINDRED}}, then: flash}
      - {timing: flash, do: {return: {opposing: 1, exhausted: true}}}

  - id: BSS05-132
    name: Binding Branch
    name_zh: 束缚之枝
    rarity: C
    type: magic
    colors: [green]
    cost: 3
    reductions: [green]
    effects:
      - timing: [main, flash]
        do:
          - {select: 1, side: opposing, as: chosen}
          - {if: {exists: {in: chosen, keyword: astral}}, then: {return: chosen}, else: {exhaust: chosen}}

  - id: BSS05-133
    name: Wind Pressure
    name_zh: 风压
    rarity: C
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green]
    effects:
      - {timing: main, do: {later: turn_end, do: {refresh: yours}}}
      - {timing: [main, flash], do: {bp: 3000, to: {side: yours, family: [Preybird, Leaf Kindred]}}}

  - id: BSS05-134
    name: Vertical Wind
    name_zh: 垂直之风
    rarity: C
    type: magic
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    effects:
      - {burst: spirit_destroyed, do: {exhaust: {opposing: 1}}, then: flash}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS05-135
    name: Shocking Vegetation
    name_zh: 电击植被
    rarity: UC
    type: magic
    colors: [green, blue]
    cost: 6
    reductions: [green, green, green, blue]
    effects:
      - {timing: [main, flash], do: [exhaust: {opposing: 1}, {chain: blue, then: {destroy: {opposing: 1, cost: 4-}}}]}

  - id: BSS05-136
    name: Spinning Sword
    name_zh: 回旋之剑
    rarity: C
    type: magic
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    effects:
      - {timing: main, do: [{show: {in: burst, side: opposing}, as: shown}, {mill: {cost: shown}, of: opponent}]}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS05-137
    name: Abyss Break
    name_zh: 深渊破击
    rarity: C
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    effects:
      - {timing: main, do: {destroy: {opposing: 1, cost: 4-}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS05-138
    name: Water Spout
    name_zh: 水龙卷
    rarity: UC
    type: magic
    colors: [blue, red]
    cost: 5
    reductions: [red, red, blue, blue]
    effects:
      - timing: [main, flash]
        do:
          - destroy: {opposing: 1, bp: 5000-}
          - {chain: blue, then: {treat: {level: highest}, to: {yours: 1, symbols: 1}}}

  - id: BSS05-139
    name: Poseidon Crush
    name_zh: 海神重击
    rarity: C
    type: magic
    colors: [blue, red]
    cost: 7
    reductions: [blue, blue, blue, red]
    effects:
      - timing: [main, flash]
        do:
          - destroy: {opposing: 1, lowest: cost}
          - {chain: red, then: {destroy: {opposing: 1, type: nexus, cost: 3-}}}
