# How to read and write this file: docs/writing-cards.md
cards:
  - id: BSS03-001
    name: Ancient Guardian Trident Dragon
    name_zh: 远古守护者三叉戟龙
    rarity: X
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - levels: [2, 3]
        during: your_attack_step
        when: step_begins
        do:
          cores: {times: [2, {count: {side: yours, type: nexus, card: BSS03-106}}]}
          from: spent
          to: this
          soul: false
      - {levels: [3], when: attacks, do: {destroy: {opposing: any, total: {bp: 6000}}}}

  - id: BSS03-002
    name: Water Dragon King Levia
    name_zh: 水龙王利维亚
    rarity: R
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 5, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, keyword: awaken}}
        do: {destroy: {opposing: 1, type: nexus, cost: [3, 4]}}
      - {levels: [2, 3], when: attacks, do: {bp: 1000, to: {side: yours, color: red}}}

  - id: BSS03-003
    name: Battleaxe Apollodinos
    name_zh: 战斧阿波罗迪诺斯
    rarity: R
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [2, 3], when: attacks, if: holds_soul, do: {destroy: {opposing: all, shares: {bp: this}}}}

  - id: BSS03-004
    name: Blue Lizardman Pilgrim
    name_zh: 蓝蜥蜴人朝圣者
    rarity: UC
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do: [{look: 3}, {return: {in: looked, select: 1, type: nexus, card: BSS03-106}}, {move: looked, to: bottom}]
      - {levels: [3], keyword: confront}

  - id: BSS03-005
    name: Dragno Scout
    name_zh: 龙人斥候
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 5000}]

  - id: BSS03-006
    name: Blaze Lion Coalmane
    name_zh: 烈焰狮炭鬃
    rarity: X
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, red, red, red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, do: {bp: 2000, per: yours}}
      - {levels: [2, 3], during: your_end_step, when: step_begins, do: {draw: {minus: [3, hand]}}}

  - id: BSS03-007
    name: Lampgaur
    name_zh: 灯火野牛
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: attacks, do: {may: {discard: {color: red}}, then: {bp: 2000, to: yours}}}
      - {levels: [2], keyword: confront}

  - id: BSS03-008
    name: Flameplume Beak
    name_zh: 炎羽喙兽
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]

  - id: BSS03-009
    name: Hollowbeast Champbongor
    name_zh: 空洞兽钱邦戈
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 8000}]

  - id: BSS03-010
    name: Imperial Black Dragon Darkwurm
    name_zh: 黑皇龙达克弗姆
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: confront}
      - levels: [3]
        during: your_attack_step
        rule:
          - {bp: 3000, who: {side: yours, family: [Star Dragon, Dragonoid]}}
          - {gain: confront, who: {side: yours, family: [Star Dragon, Dragonoid]}}

  - id: BSS03-011
    name: Tornadra
    name_zh: 龙卷飞龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 9000}, {cores: 5, bp: 10000}]

  - id: BSS03-012
    name: Dino-King Megalo Saur
    name_zh: 恐龙王斑龙
    rarity: R
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Terrasaur, Dragonoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 5, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        playing: {in: hand, type: spirit, family: [Terrasaur, Dragonoid]}
        rule: {treat: {symbols: [red, red]}}
      - {levels: [2, 3], keyword: confront}

  - id: BSS03-013
    name: Sabercaulus
    name_zh: 军刀角龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [2, 3], during: your_attack_step, rule: {bp: 2000, who: {side: yours, keyword: confront}}}

  - id: BSS03-014
    name: Chameleowhip
    name_zh: 鞭舌变色龙
    rarity: UC
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], rule: {forbid: blocks}}
      - levels: [2]
        during: opposing_attack_step
        if: {exists: {in: this, exhausted: true}}
        rule: {forbid: {life_lost: you, by: {side: opposing, bp: {below: {bp: this}}}}}

  - id: BSS03-015
    name: Scartooth
    name_zh: 疤牙
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red, red]
    symbols: [red]
    families: [Skyfang]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]

  - id: BSS03-016
    name: Basiliaxe
    name_zh: 斧冠蜥
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}]

  - id: BSS03-017
    name: Ancient Castle Guardian Nocturna
    name_zh: 古城守护者诺克图娜
    rarity: X
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}
      - levels: [1, 2, 3]
        when: destroyed
        do:
          - {cores: 1, from: {opposing: 2}, to: reserve, as: drained}
          - {cores: {count: {in: drained, destroyed: true}}, from: void, to: reserve}
      - levels: [2, 3]
        when: attacks
        do:
          may: {exhaust: {yours: 1, type: nexus, card: BSS03-108}}
          then: {play: {in: trash, type: spirit, keyword: curse}}

  - id: BSS03-018
    name: Vampire Duke Vladiego
    name_zh: 吸血公爵弗拉迪戈
    rarity: R
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}
      - levels: [2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Nightling}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: BSS03-019
    name: Costume Artist
    name_zh: 戏服艺术家
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, do: {may: {destroy: {yours: 1, other: true}}, then: {draw: 1}}}
      - {levels: [2, 3], keyword: curse}

  - id: BSS03-020
    name: Tripedal Bat
    name_zh: 三足蝙蝠
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: curse}

  - id: BSS03-021
    name: Werewolf Loup-Gaur
    name_zh: 狼人卢加尔
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 7000}]

  - id: BSS03-022
    name: Viper Dragon Hsuan Falung
    name_zh: 蝮蛇龙玄法龙
    rarity: X
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 9000}]
    effects:
      - levels: [1, 2, 3]
        when: destroyed_by_opponent
        do: {cores: 3, from: {opposing: 1, by: opponent, exhausted: false}, to: reserve}
      - {levels: [1, 2, 3], keyword: curse}
      - levels: [2, 3]
        during: your_attack_step
        when: {attacks: {side: yours, family: Serpent}}
        do: {may: {attack: {opposing: 1, exhausted: true}}}

  - id: BSS03-023
    name: Underworld Snakeman Botis
    name_zh: 冥府蛇人波提斯
    rarity: R
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: curse}
      - {levels: [2], when: destroyed_by_opponent, do: {cores: 1, from: {opposing: all, exhausted: false}, to: reserve}}

  - id: BSS03-024
    name: Shaznake
    name_zh: 沙兹蛇
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, if: {exists: {side: yours, other: true, family: Serpent}}, do: {draw: 1}}
      - {levels: [2, 3], keyword: curse}

  - id: BSS03-025
    name: Goral Snake
    name_zh: 戈拉尔蛇
    rarity: C
    type: spirit
    colors: [purple]
    cost: 1
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - {levels: [1, 2], rule: {forbid: blocks}}
      - {levels: [2], keyword: curse}

  - id: BSS03-026
    name: Saber Snake
    name_zh: 军刀蛇
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 6, bp: 6000}]

  - id: BSS03-027
    name: Skelesnake Skullpione
    name_zh: 骸蛇骷髅蝎
    rarity: R
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Undead, Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed_by_opponent, do: {exhaust: {opposing: all, cores: 2-}}}
      - {levels: [2, 3], during: your_attack_step, when: {summoned: opposing}, do: {refresh: this}}

  - id: BSS03-028
    name: Eternal Pilgrim
    name_zh: 永恒朝圣者
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 6, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: destroyed
        do: [{mill: 3}, {return: {in: trash, select: 1, type: nexus, card: BSS03-108}}]
      - {levels: [3], keyword: curse}

  - id: BSS03-029
    name: Bonatops
    name_zh: 白骨三角龙
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 7000}]

  - id: BSS03-030
    name: Dark Knight Bors
    name_zh: 暗黑骑士鲍斯
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - {keyword: immortal, costs: 7}

  - id: BSS03-031
    name: Gastigre
    name_zh: 瘴气虎
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Spirit Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 6, bp: 8000}]

  - id: BSS03-032
    name: Both Hands
    name_zh: 双手魔
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple]
    symbols: [purple]
    families: [Darkling]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 5, bp: 8000}]

  - id: BSS03-033
    name: Empress Guardian Red Queen
    name_zh: 女帝守护者红皇后
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {bp: -2000, to: {opposing: 1}}}
      - levels: [2, 3]
        during: your_main_step
        when: {summoned: {side: yours, family: Otherlander}}
        do: {may: {exhaust: {yours: 1, type: nexus, card: BSS03-110}}, then: {activate: summoned, of: it}}

  - id: BSS03-034
    name: Wonderland Pumpty Dumpty
    name_zh: 仙境南瓜矮胖子
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [{reveal: 1}, {return: {in: looked, shares: {cost: yours}}}, {move: looked, to: trash}]
      - {levels: [2, 3], when: destroyed, do: {draw: 1}}

  - id: BSS03-035
    name: Wonderland Card Soldier Pentan
    name_zh: 仙境纸牌兵企鹅
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {move: {in: trash, select: 1, type: spirit, family: Otherlander}, to: top}

  - id: BSS03-036
    name: Wonderland Cheshire Cat
    name_zh: 仙境柴郡猫
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Otherlander, Fabled Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {price: {less: 1}, playing: {in: hand, type: magic, color: yellow}, once: true}

  - id: BSS03-037
    name: Wonderland Card Gryphon
    name_zh: 仙境纸牌狮鹫
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander, Fabled Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 8000}]

  - id: BSS03-038
    name: Impulsive Pilgrim
    name_zh: 冲动的朝圣者
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        during: opposing_attack_step
        when: {destroyed: yours, by: opponent}
        do: [{reveal: 2}, {play: {in: looked, type: nexus, card: BSS03-110}, free: true}, {move: looked, to: bottom}]
      - {levels: [3], keyword: blessed}

  - id: BSS03-039
    name: Ten Millennia Turtle Genbu
    name_zh: 万年龟玄武
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 8
    reductions: [yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}, {cores: 4, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: step_begins
        do:
          forbid: {blocked: this, by: {side: opposing, has: effects}}
          to: {yours: 1, other: true, family: Fabled Beast}
      - levels: [2, 3]
        during: your_attack_step
        when: {destroyed: {side: yours, family: Fabled Beast}, by: opponent}
        do: {refresh: {yours: 1, family: Fabled Beast}}

  - id: BSS03-040
    name: Perilbeast Qiongqi
    name_zh: 凶兽穷奇
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]

  - id: BSS03-041
    name: Judgment Angel Flagellum
    name_zh: 审判天使弗拉格伦
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: luster}
      - {levels: [2, 3], during: your_attack_step, when: {used: {side: yours, cost: 5+}}, do: {bp: -2000, to: opposing}}

  - id: BSS03-042
    name: Rapier Angel
    name_zh: 细剑天使
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [2, 3]
        when: attacks
        do: {may: {pay: 2, from: this}, then: {apply: [{bp: 3000}, {gain: luster}], to: this}}

  - id: BSS03-043
    name: Dagger Angel
    name_zh: 短剑天使
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 1
    reductions: [yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 4, bp: 3000}]

  - id: BSS03-044
    name: Eagle Rider Jilhouette
    name_zh: 鹰骑士吉尔维特
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {when: destroyed_by_opponent, do: {bp: -3000, to: {opposing: 1}}}
      - levels: [2, 3]
        when: attacks
        do:
          - {reveal: {count: {side: yours, level: 1}}}
          - {return: {in: looked, select: 1, type: spirit, family: Birdfolk}}
          - {move: looked, to: trash}

  - id: BSS03-045
    name: Standard-Bearer Mary Flamme
    name_zh: 旗手玛丽芙拉姆
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - when: destroyed_by_opponent
        do: [{look: 1}, {move: {in: looked, select: any}, to: bottom}, {move: looked, to: top}, {draw: 1}]

  - id: BSS03-046
    name: Caregiver Sally Flamme
    name_zh: 看护者莎莉芙拉姆
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]

  - id: BSS03-047
    name: Watchino
    name_zh: 怀表奇诺
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 1
    symbols: [yellow]
    families: [Toy]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS03-048
    name: Chagamaru
    name_zh: 茶釜丸
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Wanderfae]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 5000}]

  - id: BSS03-049
    name: Sleepless Guardian Frost Tiger
    name_zh: 不眠守护者霜虎
    rarity: X
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 9000}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        rule: {allow: block_exhausted, against: {side: opposing, soul: false}}
      - {levels: [1, 2], when: blocks, do: {bp: 1000}}
      - levels: [2]
        during: your_attack_step
        when: step_begins
        do:
          forbid: {blocked: this, by: {side: opposing, cost: 6-}}
          to: {yours: {count: {side: yours, type: nexus, card: BSS03-112}}, has: when_blocks}

  - id: BSS03-050
    name: Sheriff Eagle
    name_zh: 警长之鹰
    rarity: R
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], when: blocks, do: {forbid: {destroyed: either, how: battle}, until: battle}}
      - {levels: [2], keyword: armor, colors: [white, green]}

  - id: BSS03-051
    name: Divemech Capybot
    name_zh: 潜水机水豚
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], when: blocks, do: {allow: block_exhausted, to: {yours: 1, keyword: armor}}}
      - {levels: [2], keyword: armor, colors: [blue]}

  - id: BSS03-052
    name: Fennedish
    name_zh: 雷达耳廓狐
    rarity: C
    type: spirit
    colors: [white]
    cost: 1
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]

  - id: BSS03-053
    name: Mechaniffon
    name_zh: 机械狮鹫
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [white, green]}

  - id: BSS03-054
    name: Valkyrie Hildr
    name_zh: 女武神希尔德
    rarity: R
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {return: {opposing: 1}}}
      - {levels: [3], when: destroyed_by_opponent, do: {may: {refresh: {yours: 1, family: Android}}}}

  - id: BSS03-055
    name: Pilgrim Synthetic Sage
    name_zh: 朝圣者人造贤者
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - when: destroyed_by_opponent
        do: [{look: 5}, {play: {in: looked, type: nexus, card: BSS03-112}, free: true}, {move: looked, to: bottom}]
      - {levels: [2], keyword: armor, colors: [red]}

  - id: BSS03-056
    name: Shield Soldier Baldr
    name_zh: 盾兵巴德尔
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [red, purple]}
      - levels: [1, 2]
        when: blocks
        if: {happened: {draws: opponent, by: opponent, how: effect}}
        do: {return: {opposing: 1}}

  - id: BSS03-057
    name: Android Weland
    name_zh: 机人韦兰
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}]

  - id: BSS03-058
    name: Tankmobile Maus
    name_zh: 机动战车鼠式
    rarity: R
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 7000}]
    effects:
      - {when: destroyed_by_opponent, do: {token: TOKEN-MECHA, exhausted: true}}
      - levels: [2]
        during: opposing_end_step
        when: step_begins
        if: {life: you, is: {min: {life: you, at_start: true}}}
        do: {cores: 1, from: void, to: this}

  - id: BSS03-059
    name: Carrier Mecha Njord
    name_zh: 运载机甲尼约德
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - levels: [2]
        during: opposing_turn
        when: {discarded: yours, from: deck, by: opponent, how: effect, at_least: 3}
        do: {may: {token: TOKEN-MECHA}}

  - id: BSS03-060
    name: Durackdal
    name_zh: 杜拉克达尔
    rarity: C
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 6000}]

  - id: BSS03-061
    name: Snowcapped Peak Goddess Skadi
    name_zh: 雪峰女神斯卡蒂
    rarity: X
    type: spirit
    colors: [white]
    cost: 9
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 7000}, {cores: 2, bp: 8000}, {cores: 5, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        if: {exists: {side: yours, soul: true}}
        rule: {forbid: {selected: {side: yours, soul: false}, by: opponent}}
      - {levels: [2, 3], keyword: armor, colors: [white]}
      - {levels: [3], during: opposing_end_step, when: step_begins, do: {return: {opposing: all, exhausted: true}}}

  - id: BSS03-062
    name: Lightning Lazuli
    name_zh: 闪电琉璃虫
    rarity: C
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Glowbug]
    levels: [{cores: 1, bp: 4000}, {cores: 6, bp: 9000}]

  - id: BSS03-063
    name: Angelafish
    name_zh: 天使飞鱼
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    symbols: [white]
    families: [Flying Fish]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 6000}]

  - id: BSS03-064
    name: Radiant Dragon Palace Breidablik
    name_zh: 光辉龙宫布列达布利克
    rarity: R
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: blocks, do: {cores: 1, from: void, to: reserve}}
      - {levels: [2, 3], when: blocks, do: {may: {move: {yours: 1, type: nexus}, to: bottom}, then: {draw: 1}}}
      - {levels: [3], when: blocks, do: {may: {pay: soul}, then: {refresh: {yours: 1, other: true}}}}

  - id: BSS03-065
    name: Forest Guardian Alraune
    name_zh: 森林守护者阿劳妮
    rarity: X
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [{cores: 1, from: void, to: {yours: 1, type: nexus, card: BSS03-114}}, {cores: 1, from: void, to: this}]
      - levels: [2, 3]
        when: [attacks, blocks]
        do: {one_of: [{exhaust: {opposing: 2, cost: 3-}}, {exhaust: {opposing: 1, cost: 6-}}]}

  - id: BSS03-066
    name: Tempting Etrium
    name_zh: 诱惑的艾特莉姆
    rarity: R
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], keyword: gale, amount: 1}
      - {levels: [2], during: attacking, when: {summoned: yours, how: soul}, do: {refresh: this}}

  - id: BSS03-067
    name: Autumn Princess Mapleum
    name_zh: 秋之公主枫华
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [1, 2], when: destroyed, do: {cores: 1, from: void, to: {yours: 1, keyword: gale}}}

  - id: BSS03-068
    name: Oaken Spirit Duoak
    name_zh: 橡树之灵杜奥克
    rarity: C
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}]

  - id: BSS03-069
    name: Heavenly Emperor Fenghuang
    name_zh: 天帝凤凰
    rarity: R
    type: spirit
    colors: [green]
    cost: 10
    reductions: [green, green, green, green, green, green]
    symbols: [green]
    families: [Voidlord, Preybird]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - {levels: [1, 2, 3], keyword: gale, amount: 3}
      - levels: [2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Voidlord}, how: attack}
        do: {may: {return: {opposing: 1, exhausted: true}}, then: {refresh: this}}
      - levels: [3]
        during: attacking
        when: {life_lost: opponent, by: this, how: attack}
        do: {cores: 1, from: life, of: opponent, to: reserve}

  - id: BSS03-070
    name: Swamurai
    name_zh: 飞燕武士
    rarity: UC
    type: spirit
    colors: [green]
    cost: 1
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - {from: hand, if: {exists: {side: yours, keyword: gale}}, rule: {gain: swift}}

  - id: BSS03-071
    name: Totemowl
    name_zh: 图腾猫头鹰
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Plantfolk, Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [2], keyword: gale, amount: 1}

  - id: BSS03-072
    name: Fighting Fowl Bishamo
    name_zh: 斗鸡毗沙门
    rarity: C
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 9000}]

  - id: BSS03-073
    name: Black Huntsman Schatten Yaeger
    name_zh: 黑猎人影耶格
    rarity: X
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: gale, amount: 2}
      - levels: [2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, keyword: gale, not: {card: BSS03-073}}}
        do: {refresh: this}
      - {levels: [3], when: {draws: opponent, by: opponent, how: effect}, do: {refresh: this}}

  - id: BSS03-074
    name: Archduke Kingtaurus
    name_zh: 大公金牛王
    rarity: R
    type: spirit
    colors: [green]
    cost: 8
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Greatbeetle, Bladebeast]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 6000}, {cores: 9, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {cores: 1, from: void, to: {yours: 3, family: [Carapite, Greatbeetle, Insectoid]}}
      - {levels: [2, 3], when: attacks, do: {token: TOKEN-ANTMAN}}

  - id: BSS03-075
    name: Wind Tiger Tiguard
    name_zh: 风虎泰加德
    rarity: UC
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - swift
      - {levels: [2], keyword: gale, amount: 1}

  - id: BSS03-076
    name: Spearmink
    name_zh: 长矛水貂
    rarity: C
    type: spirit
    colors: [green]
    cost: 1
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 4000}]

  - id: BSS03-077
    name: Radiant Rainbow Wing Jewelbug Σ
    name_zh: 辉虹翼吉丁虫Σ
    rarity: R
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, keyword: gale}}
        do: {cores: 1, from: void, to: this}
      - {levels: [2], when: attacks, do: {exhaust: {opposing: 1}}}

  - id: BSS03-078
    name: Ant Pilgrim
    name_zh: 蚂蚁朝圣者
    rarity: UC
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [{look: 3}, {return: {in: looked, select: 1, type: nexus, card: BSS03-114}}, {move: looked, to: bottom}]
      - {levels: [3], keyword: gale, amount: 1}

  - id: BSS03-079
    name: Yojimbo Antman
    name_zh: 蚁人保镖
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 7000}]

  - id: BSS03-080
    name: Sheeplie
    name_zh: 绵绵羊
    rarity: C
    type: spirit
    colors: [green]
    cost: 1
    reductions: [green]
    symbols: [green]
    families: [Wildsoul]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]

  - id: BSS03-081
    name: Truth God Mandala
    name_zh: 真理神曼荼罗
    rarity: X
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 9000}]
    effects:
      - levels: [1, 2]
        when: summoned
        if: paid_soul
        do: {mill: {least: [{times: [3, {count: {side: yours, type: nexus}}]}, 12]}, of: opponent}
      - levels: [2]
        when: attacks
        do: {may: {discard: {type: spirit, keyword: crush}}, then: {mill: 6, of: opponent}}

  - id: BSS03-082
    name: Weapon Collector Godfrey
    name_zh: 武器收藏家戈弗雷
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {may: {discard: {type: nexus}}, then: {draw: 1}}}
      - levels: [2, 3]
        during: opposing_attack_step
        timing: flash
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {refresh: this}}

  - id: BSS03-083
    name: Giant King Randolph
    name_zh: 巨人王伦道夫
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 6000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - {levels: [1, 2, 3], when: attacks, do: {destroy: {opposing: {level: this}, cost: 3-}}}

  - id: BSS03-084
    name: Warhammer Gordon
    name_zh: 战锤戈登
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - levels: [2, 3]
        during: opposing_attack_step
        rule: {tax: {attacks: {side: opposing, cost: 3-}}, pay: {pay: 1}}

  - id: BSS03-085
    name: Iron Hammer Oswald
    name_zh: 铁锤奥斯瓦尔德
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 0}
      - levels: [2, 3]
        during: attacking
        when: {discarded: {side: opposing, type: spirit}, from: deck, by: this, how: crush}
        do: {bp: 1000, per: it}

  - id: BSS03-086
    name: Giant Platoon
    name_zh: 巨人小队
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 0}

  - id: BSS03-087
    name: Colosseum Golem
    name_zh: 斗技场魔像
    rarity: X
    type: spirit
    colors: [blue]
    cost: 10
    reductions: [blue, blue, blue, blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 11000}, {cores: 6, bp: 13000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, do: {may: {exhaust: {yours: 1, type: nexus}}, then: {token: TOKEN-GOLEM}}}
      - levels: [2, 3]
        during: either_attack_step
        when: {exhausted: {side: yours, type: nexus}}
        do: {cores: 1, from: void, to: {yours: 1, type: nexus}}
      - levels: [3]
        during: your_end_step
        when: step_begins
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {refresh: {yours: all, family: Golem}}}

  - id: BSS03-088
    name: Dragolem
    name_zh: 龙形魔像
    rarity: R
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - levels: [2, 3]
        during: your_attack_step
        when: {blocked: {side: yours, keyword: crush}}
        while: {exists: {side: yours, type: nexus, soul: true}}
        do: [{treat: {level: highest}, to: it}, {activate: crush, of: it}]

  - id: BSS03-089
    name: Rock Golem
    name_zh: 岩石魔像
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, if: holds_soul, do: {return: {in: trash, select: 1, type: nexus}}}

  - id: BSS03-090
    name: Block Golem
    name_zh: 方块魔像
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 0}
      - levels: [2, 3]
        during: opposing_attack_step
        if: {exists: {side: yours, type: nexus, soul: true}}
        rule: {allow: block_exhausted, against: {side: opposing, cost: 5-}}

  - id: BSS03-091
    name: Iron Golem
    name_zh: 钢铁魔像
    rarity: C
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [2]
        rule: {forbid: {selected: {side: yours, type: [spirit, nexus], soul: true}, by: {side: opposing, type: magic}}}

  - id: BSS03-092
    name: Mermaid Princess Lirica
    name_zh: 人鱼公主莉莉卡
    rarity: X
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {may: {play: {in: hand, type: nexus}, free: true}}}
      - levels: [2]
        during: either_attack_step
        when: step_begins
        do:
          - {exhaust: {yours: 2, up_to: true, type: nexus, as: chosen}}
          - {treat: {level: highest}, to: chosen, while: {exists: {in: source, present: true}}}

  - id: BSS03-093
    name: Ocean Knight Allegro
    name_zh: 海洋骑士阿莱格罗
    rarity: R
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 7000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [2, 3]
        when: attacks
        if: {value: opposing_trash, is: 10+}
        do: {destroy: {opposing: 1, highest: cost}}
      - levels: [3]
        during: attacking
        when: {life_lost: opponent, by: this}
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {refresh: {yours: 1, family: Seafae}}}

  - id: BSS03-094
    name: Sea Lancer Subito
    name_zh: 海枪兵苏比托
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 6, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        during: either_attack_step
        when: step_begins
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {treat: {level: 3}}}
      - levels: [3]
        when: attacks
        do:
          - {destroy: {opposing: 1, cost: 3-}, as: struck}
          - {if: {exists: {in: struck, destroyed: true}}, then: {mill: 3, of: opponent}}

  - id: BSS03-095
    name: Golem Constructor
    name_zh: 魔像建造师
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {may: {destroy: {yours: 1, type: nexus}}, then: {token: TOKEN-GOLEM}}}

  - id: BSS03-096
    name: Deep Sea Fanatic
    name_zh: 深海狂信徒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 4000}, {cores: 5, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {reveal: 4}
          - {move: {in: looked, select: 1, up_to: true, type: nexus}, to: top}
          - {move: looked, to: bottom}

  - id: BSS03-097
    name: Cthulou Shark
    name_zh: 克苏鲁鲨
    rarity: X
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 9000}, {cores: 6, bp: 13000}]
    effects:
      - {playing: this, rule: {tax: summoned, pay: {destroy: {yours: 1, type: nexus, color: blue}}}}
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {soul: false}}}
      - {levels: [3], during: attacking, when: {wins: this}, do: {play: {in: trash, type: nexus}, free: true}}

  - id: BSS03-098
    name: Sea Emperor Courant Marin
    name_zh: 海皇库朗马兰
    rarity: R
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: 1, cost: 3-}}}
      - {levels: [2, 3], during: opposing_turn, rule: {treat: {level: highest}, who: {side: yours, has: no_effects}}}

  - id: BSS03-099
    name: Bokruga
    name_zh: 波克鲁格
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 1000}, {cores: 6, bp: 8000}, {cores: 8, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], when: {placed: {side: yours, color: blue}}, do: {treat: {level: 3}}}

  - id: BSS03-100
    name: Night Gaunter
    name_zh: 夜魇
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 6000}]

  - id: BSS03-101
    name: Gla'akee
    name_zh: 格拉基
    rarity: C
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 4000}, {cores: 5, bp: 9000}]

  - id: BSS03-102
    name: Cuelebrei
    name_zh: 库埃雷布雷
    rarity: C
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}]

  - id: BSS03-103
    name: Fantastical Monk Sanzor
    name_zh: 奇幻僧三藏
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], rule: {forbid: {draws: any, by: {type: magic}, how: effect}}}
      - levels: [2, 3]
        during: opposing_turn
        if: {happened: {summoned: {side: opposing, cost: 4-}}}
        rule: {forbid: {summoned: {side: opposing, cost: 4-}}}

  - id: BSS03-104
    name: Pigman Zhu Bajeh
    name_zh: 猪人八戒
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 7, bp: 7000}]

  - id: BSS03-105
    name: Sharkman Sha Wujaw
    name_zh: 鲨人沙悟净
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 6000}]

  - id: BSS03-106
    name: Ruby Sanctuary
    name_zh: 红宝石圣域
    rarity: UC
    type: nexus
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [2]
        during: your_attack_step
        when: {destroyed: opposing, by: {side: yours, cost: 5+}, how: effect}
        do: {draw: 1}

  - id: BSS03-107
    name: Steaming Mountains
    name_zh: 蒸汽群山
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {destroy: {opposing: 1, bp: 1000-}}}
      - levels: [2]
        during: your_attack_step
        rule: {bp: 2000, who: {side: yours, family: [Ancient Dragon, Dragonoid]}}

  - id: BSS03-108
    name: Amethyst Sanctuary
    name_zh: 紫水晶圣域
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [2]
        during: either_attack_step
        when: {destroyed: either}
        do: [{look: 1}, {move: {in: looked, select: any}, to: trash}]

  - id: BSS03-109
    name: Palace of the Serpentine Cult
    name_zh: 蛇教宫殿
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: placed
        do: {move: {in: trash, select: 1, type: spirit, keyword: [curse, bloodcurse]}, to: top}
      - levels: [2]
        during: either_attack_step
        when: {destroyed: {side: yours, family: Serpent}}
        do: {cores: 1, from: reserve, of: opponent, to: spent}

  - id: BSS03-110
    name: Topaz Sanctuary
    name_zh: 黄玉圣域
    rarity: UC
    type: nexus
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [2], during: opposing_end_step, when: step_begins, do: {show: {in: hand, opposing: 1, random: true}}}

  - id: BSS03-111
    name: Radiant Pyramid Triad
    name_zh: 光辉三金字塔
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {look: 1}}
      - {levels: [2], during: your_attack_step, when: {destroyed: yours, by: opponent, how: cores}, do: {draw: 1}}

  - id: BSS03-112
    name: Diamond Sanctuary
    name_zh: 钻石圣域
    rarity: UC
    type: nexus
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [2], rule: {forbid: {selected: this, by: {side: opposing, type: magic}}}}

  - id: BSS03-113
    name: Brisingamen Necklace
    name_zh: 布里辛嘉曼项链
    rarity: C
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], when: placed, do: {may: {return: {opposing: 1, cost: 1-}}}}
      - {levels: [2], when: destroyed_by_opponent, do: {return: {opposing: 1}}}

  - id: BSS03-114
    name: Emerald Sanctuary
    name_zh: 翡翠圣域
    rarity: UC
    type: nexus
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [2]
        during: either_attack_step
        when: {exhausted: opposing, by: you, how: effect}
        do: {bp: 2000, to: {yours: 1}}

  - id: BSS03-115
    name: Hurricane Highlands
    name_zh: 飓风高地
    rarity: C
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_main_step
        when: {summoned: {side: yours, keyword: gale}}
        do: {cores: {gale: it}, from: void, to: it}
      - levels: [2]
        during: opposing_attack_step
        when: {wins: {side: yours, keyword: gale}}
        do: {exhaust: {opposing: 1, by: opponent, exhausted: false}}

  - id: BSS03-116
    name: Whirlpool Strait
    name_zh: 漩涡海峡
    rarity: UC
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {burst: spirit_destroyed, do: {play: this, free: true}}
      - levels: [2]
        during: opposing_attack_step
        when: step_begins
        do: {bp: 2000, per: {side: yours, type: nexus}, to: {yours: 1}}

  - id: BSS03-117
    name: Seabed Lighthouse
    name_zh: 海底灯塔
    rarity: UC
    type: nexus
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        rule: {forbid: {used: {side: opposing, not: {shares: {symbol: {side: opposing, type: any}}}}, from: hand}}
      - {levels: [2], rule: {bp: 2000, who: {side: yours, level: 3}}}

  - id: BSS03-118
    name: Enchained Arena
    name_zh: 锁链竞技场
    rarity: C
    type: nexus
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: destroyed, do: {cores: 1, from: void, to: reserve}}
      - {levels: [2], during: opposing_attack_step, rule: {tax: {attacks: {side: opposing, cost: 5-}}, pay: {pay: 1}}}

  - id: BSS03-119
    name: Rock Pillar Aquapolis
    name_zh: 岩柱水都
    rarity: C
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {bp: 2000, who: {side: yours, attacking: true, keyword: crush}}
      - {levels: [2], during: your_attack_step, when: {life_lost: opponent}, do: {mill: 3, of: opponent}}

  - id: BSS03-120
    name: Ritual Fire
    name_zh: 仪式之火
    rarity: UC
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - burst: life_lost
        do:
          - {select: 1, side: yours, as: chosen}
          - {bp: 2000, to: {side: yours, any: [chosen, {shares: {family: chosen}}]}}
        then: main
      - {timing: main, do: {destroy: {opposing: 2, up_to: true, bp: 4000-}}}

  - id: BSS03-121
    name: Power Boost
    name_zh: 力量增幅
    rarity: C
    type: magic
    colors: [red]
    cost: 2
    reductions: [red]
    effects:
      - timing: [main, flash]
        do: {if: paid_soul, then: {bp: 5000, to: {select: 1}}, else: {bp: 2000, to: {select: 1}}}

  - id: BSS03-122
    name: Double Heart
    name_zh: 双重之心
    rarity: C
    type: magic
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    effects:
      - {timing: [main, flash], do: {treat: {symbols: [red, red]}, to: {select: 1, soul: true}}}

  - id: BSS03-123
    name: Soul Crush
    name_zh: 灵魂粉碎
    rarity: UC
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - {timing: [main, flash], do: {cores: 2, from: {opposing: 1, soul: false}, to: reserve}}

  - id: BSS03-124
    name: Counter Curse
    name_zh: 反击诅咒
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple]
    effects:
      - timing: flash
        if: {exists: {side: yours, blocking: true, keyword: curse}}
        do: [{select: 1, side: opposing, attacking: true, as: cursed}, {later: battle_end, do: {destroy: cursed}}]

  - id: BSS03-125
    name: Gather Ingredients
    name_zh: 收集素材
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - {timing: main, do: {return: {in: trash, select: 1, type: spirit, color: purple}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS03-126
    name: Discontinue
    name_zh: 中止
    rarity: C
    type: magic
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    effects:
      - {from: trash, when: {discarded: this, from: deck, by: opponent, how: effect}, do: {return: this}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS03-127
    name: Magical Light
    name_zh: 魔法之光
    rarity: C
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - {timing: main, do: [{reveal: 4}, {return: {in: looked, select: 1, type: magic}}, {move: looked, to: trash}]}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS03-128
    name: Rapid Rule
    name_zh: 迅捷法则
    rarity: C
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    effects:
      - {timing: main, do: {forbid: {blocked: {side: yours, cost: 2-}, by: {side: opposing, cost: 5+}}}}

  - id: BSS03-129
    name: Dimensional Rift
    name_zh: 次元裂缝
    rarity: UC
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white]
    effects:
      - timing: main
        do: {may: {play: {in: hand, type: spirit, color: white, has: when_blocks}, free: true, silent: true}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS03-130
    name: Eternal Shield
    name_zh: 永恒之盾
    rarity: C
    type: magic
    colors: [white]
    cost: 3
    reductions: [white, white]
    effects:
      - {timing: flash, do: {cap: {discarded: yours, from: deck, by: opponent, how: effect}, at: 1}}

  - id: BSS03-131
    name: Provocation
    name_zh: 挑衅
    rarity: C
    type: magic
    colors: [white]
    cost: 3
    reductions: [white]
    effects:
      - timing: [main, flash]
        do:
          - {select: 1, side: opposing, as: chosen}
          - {later: turn_end, do: {return: {in: chosen, present: true, exhausted: false}}}

  - id: BSS03-132
    name: Plant Trap
    name_zh: 植物陷阱
    rarity: UC
    type: magic
    colors: [green]
    cost: 5
    reductions: [green, green]
    effects:
      - {burst: summon_effect_resolved, do: {exhaust: {opposing: 2, by: opponent, exhausted: false}}, then: flash}
      - timing: [main, flash]
        do:
          - {select: 1, cost: 5+, as: chosen}
          - {if: {exists: {in: chosen, color: green}}, then: {refresh: chosen}, else: {exhaust: chosen}}

  - id: BSS03-133
    name: Whirlwind
    name_zh: 旋风
    rarity: C
    type: magic
    colors: [green]
    cost: 2
    reductions: [green]
    effects:
      - {timing: main, do: {take_over: {selected: any, by: yours, how: gale}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS03-134
    name: Forest Charge
    name_zh: 森林冲锋
    rarity: C
    type: magic
    colors: [green]
    cost: 3
    reductions: [green, green]
    effects:
      - {timing: flash, do: {later: {wins: {side: yours, family: Bladebeast}}, until: battle, do: {refresh: cause}}}

  - id: BSS03-135
    name: Strong Draw
    name_zh: 强力抽牌
    rarity: UC
    type: magic
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    effects:
      - {timing: main, do: [{draw: 3}, {discard: 2}]}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS03-136
    name: Break Burst
    name_zh: 破坏爆发
    rarity: C
    type: magic
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    effects:
      - {timing: main, do: {mill: 3, of: opponent}}
      - {timing: [main, flash], do: {destroy: {opposing: 1, cost: 3-}}}

  - id: BSS03-137
    name: Magic Wrench
    name_zh: 魔法扳手
    rarity: C
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    effects:
      - {burst: spirit_destroyed, do: {bp: 2000, to: {side: yours, color: blue}}, then: main}
      - timing: main
        do:
          - {mill: 4, of: opponent, as: milled}
          - {if: {exists: {in: milled, type: magic}}, then: {cores: 1, from: void, to: {yours: 1}}}

  - id: BSS03-138
    name: Muscle Charge
    name_zh: 肌肉蓄力
    rarity: C
    type: magic
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    effects:
      - {timing: flash, do: {treat: {level: highest}, to: {side: yours, family: War God}}}
