# How to read and write this file: docs/writing-cards.md
cards:
  - id: BSS04-001
    name: Rage Star Dragon Siegwurm Ira
    name_zh: 怒星龙齐格弗姆·伊拉
    rarity: X
    type: spirit
    colors: [red]
    cost: 9
    reductions: [red, red, red, red, red]
    symbols: [red, red]
    families: [Star Dragon, Ancient Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 13000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}
      - levels: [1, 2, 3]
        when: summoned
        if: {exists: {in: ascended, cost: 6+}}
        do: [{destroy: {symbols: 1}, as: struck}, {draw: {count: {in: struck, destroyed: true}}}]
      - {levels: [3], during: your_attack_step, rule: {bp: 10000, who: {side: yours, symbols: 2}}}

  - id: BSS04-002
    name: Dustwyrm Drought Dragon
    name_zh: 尘龙旱魃
    rarity: R
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 10000}]
    effects:
      - {from: hand, if: {life: you, is: 3-}, optional: true, playing: this, rule: {price: {all_reductions: true}}}
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: 1, bp: 5000-}}}

  - id: BSS04-003
    name: Cometwyrm
    name_zh: 彗星幼龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS04-004
    name: Dracopheasant
    name_zh: 龙雉
    rarity: UC
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        if: {exists: {side: yours, attacking: true, family: Ancient Dragon}}
        rule: {forbid: {triggers: {side: opposing, blocking: true}, how: blocks}}

  - id: BSS04-005
    name: "Gray, Servant of Siegwurm"
    name_zh: 齐格弗姆的仆从格雷
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        if: paid_soul
        do: {price: {cost: life}, playing: {type: spirit, color: red, keyword: ascend}, once: true}
      - {levels: [3], when: attacks, do: {may: {destroy: {opposing: 1, type: nexus, level: 1}}}}

  - id: BSS04-006
    name: Iron Scorpodragon Skord Gron
    name_zh: 铁蝎龙斯科德格隆
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]

  - id: BSS04-007
    name: Horned General Tricera Warrior
    name_zh: 角将三角龙战士
    rarity: X
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Terrasaur, Dragonoid]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], rule: {forbid: {returned: {side: yours, exhausted: true}, by: opponent, how: effect}}}
      - {levels: [1, 2, 3], during: your_turn, if: {count: yours, is: 2-}, rule: {treat: {level: 3}}}
      - {levels: [3], keyword: confront}

  - id: BSS04-008
    name: Gatecrusher
    name_zh: 碎门龙
    rarity: R
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], during: opposing_attack_step, rule: {forbid: blocks}}
      - {levels: [3], keyword: confront}

  - id: BSS04-009
    name: Dinocarrier Apato
    name_zh: 运载恐龙阿帕托
    rarity: UC
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red, red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}

  - id: BSS04-010
    name: Brontrident
    name_zh: 三叉雷龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS04-011
    name: Thunder Dragonlord Rayblitz
    name_zh: 雷龙王雷布利兹
    rarity: R
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [2, 3], during: your_attack_step, when: {blocked: {side: yours, keyword: awaken}}, do: {draw: 1}}

  - id: BSS04-012
    name: El Diablord
    name_zh: 恶魔龙主
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}

  - id: BSS04-013
    name: Precious Cub Taiga
    name_zh: 珍宝幼虎泰迦
    rarity: UC
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [2, 3], when: attacks, if: {exists: {side: yours, keyword: ascend}}, do: {draw: 1}}

  - id: BSS04-014
    name: Brigandish Bear
    name_zh: 山贼熊
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]

  - id: BSS04-015
    name: Eusthedea
    name_zh: 真掌鳍熔鱼
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Reptoid, Lava Fish]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]

  - id: BSS04-016
    name: Edgehog
    name_zh: 利刃刺猬
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red]
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {destroy: {opposing: 1, bp: 3000-}}}

  - id: BSS04-017
    name: Rankphorhynchus
    name_zh: 长枪喙嘴龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Pterosaur]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 6000}, {cores: 5, bp: 8000}]

  - id: BSS04-018
    name: Dark Dragon Knight Rixa
    name_zh: 暗黑龙骑士里克萨
    rarity: X
    type: spirit
    colors: [purple]
    cost: 9
    reductions: [purple, purple, purple, purple]
    symbols: [purple, purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 12000}]
    effects:
      - {keyword: ascend, cards: {family: [Shadow, Nightling]}}
      - levels: [1, 2, 3]
        when: summoned
        if: {exists: {in: ascended, cost: 6+}}
        do: {cores: 1, from: {opposing: all, type: [spirit, nexus]}, to: spent}
      - {levels: [2, 3], when: attacks, do: {may: {play: {in: trash, type: spirit, cost: 6-}, free: true}}}

  - id: BSS04-019
    name: Dark Knight Percival
    name_zh: 暗黑骑士珀西瓦尔
    rarity: R
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          may: {pay: soul}
          then: {play: {in: trash, type: spirit, color: purple, cost: 4-}, free: true, exhausted: true}

  - id: BSS04-020
    name: Warden Gargoyle
    name_zh: 看守石像鬼
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: from_trash, do: {cores: 2, from: {opposing: 1}, to: reserve}}
      - {levels: [1, 2, 3], during: your_main_step, rule: {treat: {ascend_cost: 6}}}

  - id: BSS04-021
    name: Wisped Armor
    name_zh: 鬼火铠甲
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]

  - id: BSS04-022
    name: Mirrorcaster Ouroborsha
    name_zh: 镜术师乌洛波夏
    rarity: X
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {may: {mill: 3}, then: {draw: 1}}}
      - levels: [2, 3]
        when: attacks
        do: {may: {destroy: {yours: 1, keyword: curse}}, then: {destroy: {opposing: 1, by: opponent}}}

  - id: BSS04-023
    name: Hakuja the Wizard
    name_zh: 巫师白蛇
    rarity: R
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: curse}
      - levels: [2]
        when: destroyed
        do:
          - {cores: 1, from: {opposing: 1}, to: reserve, as: drained}
          - {if: {exists: {in: drained, destroyed: true}}, then: {draw: 1}}

  - id: BSS04-024
    name: Great Amethyst Serpent Zaum
    name_zh: 紫水晶巨蛇扎乌姆
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple, purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}

  - id: BSS04-025
    name: Falseframe Angel Falso
    name_zh: 伪骸天使法尔索
    rarity: X
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}, {cores: 6, bp: 12000}]
    effects:
      - {from: trash, rule: {treat: {cost: 5}}}
      - {levels: [1, 2, 3], when: summoned, do: {cores: 2, from: {opposing: all, exhausted: true}, to: reserve}}
      - levels: [2, 3]
        during: your_attack_step
        when: {blocked: yours}
        do: {cores: {symbols: it}, from: blocker, to: reserve}

  - id: BSS04-026
    name: Voidlord Corpse Morsdemon
    name_zh: 虚空尸骸莫斯恶魔
    rarity: R
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {may: {discard: {type: spirit, family: [Voidlord, Familiar, Undead]}}, then: {draw: 1}}
      - {levels: [2, 3], keyword: curse}

  - id: BSS04-027
    name: Boneboar
    name_zh: 白骨野猪
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]

  - id: BSS04-028
    name: Darkness Count
    name_zh: 黑暗伯爵
    rarity: R
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        during: opposing_turn
        when: {destroyed: {side: yours, keyword: curse}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}
      - {levels: [2, 3], when: attacks, do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}}

  - id: BSS04-029
    name: Wolfknight Lougar
    name_zh: 狼骑士卢伽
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

  - id: BSS04-030
    name: Darkwraith
    name_zh: 暗黑怨灵
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 6000}]

  - id: BSS04-031
    name: Dark World Count Wyhl
    name_zh: 暗界伯爵维尔
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 8000}]

  - id: BSS04-032
    name: Crowcat
    name_zh: 鸦猫
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Spirit Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 4000}]
    effects:
      - {keyword: immortal, costs: [9, 10]}

  - id: BSS04-033
    name: Nethersky Beast Furthur
    name_zh: 冥天兽弗法
    rarity: C
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Netherine]
    levels: [{cores: 1, bp: 5000}, {cores: 5, bp: 10000}]

  - id: BSS04-034
    name: Clionede
    name_zh: 冥海蝶螺
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Darkling]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}, {cores: 6, bp: 6000}]

  - id: BSS04-035
    name: Reborn Turtle Mock Genbu
    name_zh: 转生龟伪玄武
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 7
    reductions: [yellow, yellow, yellow]
    symbols: [yellow, yellow]
    families: [Fabled Beast, Otherlander]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}, {cores: 4, bp: 11000}]
    effects:
      - {keyword: ascend, cards: {family: [Fabled Beast, Otherlander]}}
      - levels: [1, 2, 3]
        when: summoned
        do: {bp: -3000, to: {opposing: {symbols: {side: yours, type: any}, color: yellow}, up_to: true}}
      - {levels: [2, 3], during: your_attack_step, rule: {gain: blessed, who: {side: yours, cost: life}}}

  - id: BSS04-036
    name: Perilbeast Hundun
    name_zh: 凶兽混沌
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: destroyed
        do:
          - {reveal: 3}
          - {return: {in: looked, select: 1, type: spirit, family: Fabled Beast}}
          - {move: looked, to: bottom}
      - {levels: [2, 3], when: [attacks, blocks], do: {forbid: [attacks, blocks], to: {opposing: 1}}}

  - id: BSS04-037
    name: Kachi-Kachi Rabbit
    name_zh: 咔嚓咔嚓兔
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS04-038
    name: Kachi-Kachi Tanuki
    name_zh: 咔嚓咔嚓狸
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]

  - id: BSS04-039
    name: Eat-Me Cake
    name_zh: 吃我蛋糕
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - {during: your_main_step, when: {destroyed: this, how: ascend}, do: {draw: 2}}
      - levels: [1, 2, 3]
        when: summoned
        do: [{reveal: 3}, {return: {in: looked, select: 1, type: spirit, keyword: ascend}}, {move: looked, to: bottom}]

  - id: BSS04-040
    name: Galloping Black Knight
    name_zh: 疾驰的黑骑士
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: yours, how: attack}
        do: {bp: -3000, to: {opposing: 1, exhausted: false}}

  - id: BSS04-041
    name: Spadebeast Leo
    name_zh: 黑桃兽雷欧
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow, yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}

  - id: BSS04-042
    name: White Pawns
    name_zh: 白色兵卒
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 1
    reductions: [yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]

  - id: BSS04-043
    name: Angel of Life Florasera
    name_zh: 生命天使芙萝拉塞拉
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        during: either_attack_step
        when: {used: yours, first: true}
        do: {may: [{reveal: 4}, {play: {in: looked, type: spirit, cost: 2}}, {move: looked, to: trash}]}
      - levels: [2, 3]
        during: your_attack_step
        when: step_begins
        do: {cores: {count: {side: yours, keyword: luster}}, from: spent, to: this, soul: false}
      - {levels: [3], keyword: luster}

  - id: BSS04-044
    name: Rearing Angel Materielle
    name_zh: 养育天使玛特莉尔
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], during: your_start_step, when: step_begins, do: {gain: luster, to: {side: yours, cost: 2-}}}
      - levels: [3]
        when: attacks
        do:
          may: {discard: {type: spirit, cost: 2}}
          then: {return: {in: trash, select: 1, type: magic, color: yellow}}

  - id: BSS04-045
    name: Resignation Angel Cineres
    name_zh: 达观天使西涅蕾丝
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 4, bp: 5000}]
    effects:
      - {when: destroyed_by_opponent, do: {refresh: {cost: 2}}}
      - {levels: [2, 3], when: attacks, do: {bp: -1000, to: {opposing: 1}}}

  - id: BSS04-046
    name: Banner Angel
    name_zh: 旗帜天使
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 6000}]

  - id: BSS04-047
    name: Cappy Scout
    name_zh: 卡皮斥候
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 1
    symbols: [yellow]
    families: [Frolicker]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]

  - id: BSS04-048
    name: Unbrave Leo
    name_zh: 胆小狮雷欧
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Frolicker]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [3], keyword: blessed}

  - id: BSS04-049
    name: Kikimora
    name_zh: 奇奇莫拉
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Toy]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS04-050
    name: Detective Pentan
    name_zh: 企鹅侦探
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [2], when: destroyed, if: holds_soul, do: {return: {in: trash, select: 1, type: magic, color: yellow}}}

  - id: BSS04-051
    name: Glider Rider Bourrasque
    name_zh: 滑翔骑手布拉斯克
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      # Ours: with no card to discard, neither happens.
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {mill: 1, of: opponent, as: milled}
          - if: {exists: {in: milled, type: spirit}}
            then: {draw: 1}
            else: {if: {exists: milled}, then: {cores: 1, from: void, to: this}}

  - id: BSS04-052
    name: Frost Tiger Heavy Armor Form
    name_zh: 霜虎重装形态
    rarity: X
    type: spirit
    colors: [white]
    cost: 9
    reductions: [white, white, white, white, white]
    symbols: [white, white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 8000}, {cores: 4, bp: 14000}]
    effects:
      - {keyword: ascend, cards: {family: [Machine Beast, Android]}}
      - {levels: [1, 2], keyword: armor, colors: [white, blue]}
      - {levels: [1, 2], when: [summoned, blocks], do: {move: {opposing: 2, up_to: true, bp: 5000-}, to: bottom}}
      - levels: [2]
        during: opposing_end_step
        when: step_begins
        if: {life: you, is: {min: {life: you, at_start: true}}}
        do: {cores: 1, from: void, to: this}

  - id: BSS04-053
    name: Battery Bull
    name_zh: 炮台公牛
    rarity: UC
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}]
    effects:
      # Ours: it touches the spirits present when it resolves (18.3).
      - {during: your_main_step, when: {destroyed: this, how: ascend}, do: {allow: block_effects_on_attack, to: yours}}
      - levels: [2]
        during: opposing_attack_step
        if: holds_soul
        rule: {forbid: {destroyed: this, by: opponent, how: destroy}}

  - id: BSS04-054
    name: Gatliphant
    name_zh: 加特林象
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [red, white]}

  - id: BSS04-055
    name: Mecholossus Jotungrim
    name_zh: 机械巨像约顿格里姆
    rarity: X
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        during: your_turn
        when: {returned: opposing}
        do: {gain: armor, colors: [purple, white, yellow, green], to: {side: yours, family: [Android, Ice Princess]}}
      - {levels: [3], when: attacks, do: {return: {opposing: 1, symbols: 1}}}

  - id: BSS04-056
    name: Red Eric
    name_zh: 红发埃里克
    rarity: R
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        during: attacking
        when: {blocked: this, by: {side: opposing, cost: 7-}}
        do: {move: blocker, to: bottom}
      - {levels: [2, 3], keyword: armor, colors: [purple, white]}

  - id: BSS04-057
    name: Viking Leef
    name_zh: 维京人莱夫
    rarity: UC
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], when: attacks, do: {return: {opposing: 1, cost: 3-}}}

  - id: BSS04-058
    name: Ammoknights
    name_zh: 菊石骑士团
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [white, green]}

  - id: BSS04-059
    name: Godmech Gae Bolg
    name_zh: 神机盖伯尔加
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [2], when: destroyed, do: {token: TOKEN-MECHA}}

  - id: BSS04-060
    name: Heavy Tank Osmi
    name_zh: 重战车奥斯米
    rarity: C
    type: spirit
    colors: [white]
    cost: 1
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]

  - id: BSS04-061
    name: Heavy Tank Geneshield
    name_zh: 重战车杰内盾
    rarity: C
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]

  - id: BSS04-062
    name: Valkyrie Calista
    name_zh: 女武神卡莉斯塔
    rarity: R
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 9000}]
    effects:
      - {levels: [1, 2], rule: {gain: armor, colors: [red, white, blue], who: {side: yours, name: Valkyrie}}}
      - levels: [2]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, any: [this, {soul: true}]}, by: {shares: {armor: it}}}}

  - id: BSS04-063
    name: Sky Emperor Le Ciel
    name_zh: 天空帝勒希尔
    rarity: UC
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white, white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 11000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}

  - id: BSS04-064
    name: Probecraft Snapper
    name_zh: 探测机鳄龟
    rarity: R
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white, white]
    symbols: [white]
    families: [Construct]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, when: {attacks: {side: opposing, cost: 4-}}, do: {refresh: this}}
      - {levels: [2], when: destroyed, do: {return: this}}

  - id: BSS04-065
    name: Berserker Magnum
    name_zh: 狂战士马格南
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Construct]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]

  - id: BSS04-066
    name: Pangorelin
    name_zh: 铠鳞穿山甲
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    symbols: [white]
    families: [Armored Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS04-067
    name: Armorbeast Beargelmir
    name_zh: 铠兽贝尔格米尔熊
    rarity: C
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white]
    symbols: [white]
    families: [Armored Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}, {cores: 5, bp: 10000}]

  - id: BSS04-068
    name: Whalecarrier Mobileflow
    name_zh: 鲸母舰莫比弗洛
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Flying Fish]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}]

  - id: BSS04-069
    name: Divine Bird Tokiwa
    name_zh: 神鸟常磐
    rarity: X
    type: spirit
    colors: [green]
    cost: 8
    reductions: [green, green, green, green]
    symbols: [green, green]
    families: [Preybird]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 11000}, {cores: 4, bp: 13000}]
    effects:
      - {keyword: ascend, cards: {family: Preybird}}
      - {levels: [1, 2, 3], when: summoned, if: {exists: {in: ascended, cost: 7+}}, do: {exhaust: opposing}}
      - levels: [2, 3]
        when: attacks
        do:
          may:
            - {discard: all, as: dropped}
            - {if: {exists: {in: dropped, family: Preybird}}, then: {draw: {minus: [opposing_hand, hand]}}}

  - id: BSS04-070
    name: Rookie Ninja Sparrow
    name_zh: 见习忍者麻雀
    rarity: R
    type: spirit
    colors: [green]
    cost: 1
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 4000}]
    effects:
      - swift
      - {levels: [1, 2], when: summoned, if: {not: paid_soul}, do: {exhaust: this}}

  - id: BSS04-071
    name: Mother Meadowbird
    name_zh: 草原鸟妈妈
    rarity: UC
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - swift
      - {levels: [1, 2, 3], during: your_main_step, rule: {treat: {ascend_cost: 7}}}

  - id: BSS04-072
    name: Ostraura
    name_zh: 灵气鸵鸟
    rarity: UC
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, if: paid_soul, do: {cores: 1, from: void, to: this}}

  - id: BSS04-073
    name: Gale Ninja Antshadow
    name_zh: 疾风忍者蚁影
    rarity: X
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}, {cores: 4, bp: 10000}]
    effects:
      - swift
      - {levels: [1, 2, 3], when: summoned, do: {token: TOKEN-ANTMAN}}
      - {levels: [2, 3], when: attacks, if: holds_soul, do: {cores: 1, from: void, to: {yours: all, token: true}}}

  - id: BSS04-074
    name: Taranduus
    name_zh: 黑艳锹甲
    rarity: UC
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green]
    symbols: [green, green]
    families: [Carapite]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}

  - id: BSS04-075
    name: Shellwarrior Ladius
    name_zh: 甲壳战士拉迪乌斯
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 6, bp: 7000}]

  - id: BSS04-076
    name: Barkmaiden Leucerium
    name_zh: 树皮少女露瑟莉姆
    rarity: X
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: attacks
        do: {cores: 1, from: void, to: {yours: 1, any: [{other: true, family: Leaf Kindred}, {type: nexus, cost: 3-}]}}
      - {levels: [2], when: destroyed, do: {may: {play: {in: hand, type: spirit, cost: 5-}, free: true}}}

  - id: BSS04-077
    name: Hidden Leaf Elf
    name_zh: 叶隐精灵
    rarity: R
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}]
    effects:
      - swift
      - {levels: [1, 2], when: summoned, do: {may: {play: {in: hand, type: spirit, family: [Leaf Kindred, Preybird]}}}}

  - id: BSS04-078
    name: Eldtree Guardian Branboar
    name_zh: 古树守护者布兰野猪
    rarity: R
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 9000}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: battle_resolves
        while: {exists: {in: foe, bp: {below: {bp: this}}, not: {allowed: compare_costs}}}
        do: {refresh: this}
      - {levels: [2], during: either_attack_step, when: {summoned: yours, how: swift}, do: {refresh: this}}

  - id: BSS04-079
    name: Trumpvine Serval
    name_zh: 凌霄薮猫
    rarity: C
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]

  - id: BSS04-080
    name: Badgered Devil
    name_zh: 恶魔獾
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}]

  - id: BSS04-081
    name: Mothpede
    name_zh: 蛾蜈蚣
    rarity: C
    type: spirit
    colors: [green]
    cost: 1
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]

  - id: BSS04-082
    name: Waverider Gerridae
    name_zh: 踏浪水黾
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - swift

  - id: BSS04-083
    name: Frondshrew
    name_zh: 蕨叶鼩鼱
    rarity: C
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Wildsoul]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}]

  - id: BSS04-084
    name: Elder Moose
    name_zh: 驼鹿长老
    rarity: C
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Wildsoul]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 8000}]

  - id: BSS04-085
    name: Plantypus
    name_zh: 草木鸭嘴兽
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    families: [Plantfolk]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS04-086
    name: Deepsea Emperor Hydra
    name_zh: 深海帝海德拉
    rarity: X
    type: spirit
    colors: [blue]
    cost: 7
    reductions: [blue, blue, blue]
    symbols: [blue, blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 10000}, {cores: 6, bp: 13000}]
    effects:
      - {keyword: ascend, cards: {family: Aberration}}
      - levels: [1, 2, 3]
        when: attacks
        do:
          - {select: 1, side: opposing, by: opponent, as: chosen}
          - {mill: {cost: chosen}, of: opponent}
          - {destroy: chosen}
      - {levels: [2, 3], keyword: raid, amount: 2}

  - id: BSS04-087
    name: Sharktree Fukahtu
    name_zh: 鲨树弗卡图
    rarity: R
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 10000}, {cores: 5, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        during: opposing_attack_step
        timing: flash
        do: {may: {destroy: {yours: 1, type: nexus}}, then: {refresh: this}}
      - {levels: [3], when: attacks, do: {destroy: {opposing: 1, cost: [5, 6]}}}

  - id: BSS04-088
    name: Deepwalker
    name_zh: 深海行者
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 6, bp: 8000}]
    effects:
      - during: your_main_step
        when: {destroyed: this, how: ascend}
        do: {play: {in: trash, type: nexus, color: blue}, free: true}
      - levels: [2, 3]
        when: blocks
        do: {may: {exhaust: {yours: 1, type: nexus}, as: tired}, then: {cores: 1, from: void, to: tired}}

  - id: BSS04-089
    name: Sea Dragonlord Van Tholomew
    name_zh: 海龙王范索洛缪
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: 2, cost: 2-}}}
      - {levels: [2, 3], keyword: crush, amount: 1}

  - id: BSS04-090
    name: Gladiator Squalo
    name_zh: 角斗士斯夸罗
    rarity: C
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {if: {none: {side: yours, type: nexus}}, then: {exhaust: this}}}

  - id: BSS04-091
    name: "\"Venus\" 253, Gypsum"
    name_zh: 石膏维纳斯253号
    rarity: X
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, rule: {bp: 2000, per: {side: yours, type: nexus}}}
      - {levels: [2, 3], during: attacking, when: {used: opposing, from: hand}, do: {cores: 2, from: void, to: this}}
      - {levels: [3], keyword: raid, amount: 1}

  - id: BSS04-092
    name: Rock Golem Custom
    name_zh: 岩石魔像改
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - {levels: [2, 3], when: attacks, if: {value: opposing_trash, is: 10+}, do: [{draw: 3}, {discard: 2}]}

  - id: BSS04-093
    name: Golem of the Lamp
    name_zh: 神灯魔像
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue, blue]
    families: [Golem]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}, {cores: 6, bp: 11000}]
    effects:
      - {keyword: ascend, cards: {cost: 4+}}

  - id: BSS04-094
    name: Spikeknuckle Roger
    name_zh: 刺拳罗杰
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 7000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: paid_soul, do: {mill: 6, of: opponent}}
      - levels: [2, 3]
        when: attacks
        if: {value: opposing_trash, is: 10+}
        do: {treat: {level: highest}, to: {yours: 1, other: true}}

  - id: BSS04-095
    name: Trident Daetus
    name_zh: 三叉戟代图斯
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - {levels: [2, 3], when: destroyed_by_opponent, do: {may: {play: {in: trash, type: nexus}, free: true}}}

  - id: BSS04-096
    name: Dual Wielding Ambrose
    name_zh: 双刀安布罗斯
    rarity: C
    type: spirit
    colors: [blue]
    cost: 1
    reductions: [blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 5000}]

  - id: BSS04-097
    name: Great Javelin Morgan
    name_zh: 巨枪摩根
    rarity: C
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}

  - id: BSS04-098
    name: Great Artificer Synthetria
    name_zh: 大工匠辛瑟特莉亚
    rarity: X
    type: spirit
    colors: [blue]
    cost: 7
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [Beauty]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {token: TOKEN-GOLEM}}
      - levels: [2, 3]
        when: destroyed_by_opponent
        do: {may: {destroy: {yours: 1, type: nexus}}, then: {play: this, free: true}}
      - {levels: [3], during: your_end_step, when: step_begins, do: {refresh: {yours: all, family: Golem}}}

  - id: BSS04-099
    name: Battlebeast Babirush
    name_zh: 战兽鹿豚
    rarity: C
    type: spirit
    colors: [blue]
    cost: 1
    symbols: [blue]
    families: [Warbeast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]

  - id: BSS04-100
    name: Simian Warrior Mon Goku
    name_zh: 猿战士悟空
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS04-101
    name: Roc Aladdin
    name_zh: 巨鹏阿拉丁
    rarity: C
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 4, bp: 8000}]

  - id: BSS04-102
    name: Harp Princess Pollon
    name_zh: 竖琴公主波隆
    rarity: R
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [{reveal: 5}, {play: {in: looked, type: nexus, cost: 4-}, free: true}, {move: looked, to: trash}]
      - levels: [2, 3]
        during: your_end_step
        when: step_begins
        if: {exists: {in: this, exhausted: true}}
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: [{refresh: this}, {mill: 3, of: opponent}]}

  - id: BSS04-103
    name: Currentrider Glissant
    name_zh: 乘流者格利桑
    rarity: C
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [Seafae]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 9000}]

  - id: BSS04-104
    name: Eldened Dragon's Jaw
    name_zh: 古龙之颚
    rarity: UC
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_turn
        rule: {bp: 1000, per: {symbols: each}, who: {side: yours, exhausted: true}}
      - levels: [2]
        during: your_attack_step
        when: {blocked: {side: yours, family: Ancient Dragon}}
        if: {exists: {in: blocker, bp: {max: {minus: [{bp: it}, 5000]}}}}
        do: {refresh: it}

  - id: BSS04-105
    name: Temple of the Sunstone
    name_zh: 太阳石神殿
    rarity: C
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {life_lost: you, by: {side: opposing, bp: 3000-}, how: attack}
        do: {draw: 1}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, keyword: ascend}, how: attack}
        do: {draw: 1}

  - id: BSS04-106
    name: City of Shadows
    name_zh: 暗影之都
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when:
          - {cores_placed: either, from: void, by: opponent, how: effect}
          - {cores_placed: opponent, from: void, to: reserve, by: opponent, how: effect}
        do: {cores: 1, from: void, to: this}
      - levels: [2]
        during: opposing_turn
        rule: {forbid: {exhausted: {side: yours, family: Shadow}, by: opponent, how: effect}}

  - id: BSS04-107
    name: Red Sand Hourglass
    name_zh: 红沙沙漏
    rarity: C
    type: nexus
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {life_lost: you, by: {side: opposing, cost: 4-}, how: attack}
        do: {cores: 1, from: cause, to: reserve}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, keyword: ascend}}
        do: {may: {discard: 1}, then: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS04-108
    name: Flower Palace
    name_zh: 花之宫殿
    rarity: UC
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {destroyed: {side: yours, level: 2+}, by: opposing}
        do: {draw: 1}
      - levels: [2]
        during: opposing_attack_step
        when: {discarded: yours, from: deck, by: opponent, how: effect}
        do: {cores: 1, from: void, to: this}

  - id: BSS04-109
    name: Ruler Mountains
    name_zh: 支配者山脉
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {life_lost: you, by: {side: opposing, cost: 3-}, how: attack}
        do: {draw: 1}
      - levels: [2]
        during: your_attack_step
        when: {blocked: {side: yours, keyword: ascend}}
        do: {treat: {level: 1}, to: blocker}

  - id: BSS04-110
    name: Permafrost Palace
    name_zh: 永冻宫殿
    rarity: UC
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: your_turn, when: {draws: opponent, by: opponent, how: effect}, do: {draw: 1}}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, family: [Android, Ice Princess]}}
        do: {return: {opposing: 1}}

  - id: BSS04-111
    name: Frozen Waterfall
    name_zh: 冰封瀑布
    rarity: C
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], during: opposing_turn, rule: {bp: 2000, who: {side: yours, cost: 6+}}}
      - levels: [2]
        during: your_attack_step
        when: {battle_ends: {side: yours, keyword: ascend}}
        do: {may: {pay: 3, from: this}, then: {refresh: it}}

  - id: BSS04-112
    name: Forest of the Sacred Conifer
    name_zh: 神圣针叶林
    rarity: UC
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_end_step
        when: step_begins
        do: {may: {play: {in: hand, type: spirit, keyword: swift}}}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, soul: true}}
        do: {cores: 1, from: void, to: reserve}

  - id: BSS04-113
    name: Sacred Totem Poles
    name_zh: 神圣图腾柱
    rarity: UC
    type: nexus
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {life_lost: you, by: {side: opposing, cost: 3-}, how: attack}
        do: {exhaust: {opposing: 1, by: opponent, exhausted: false}}
      - levels: [2]
        during: your_attack_step
        when: {battle_resolves: {side: yours, keyword: ascend}}
        while: {exists: {in: foe, bp: {below: {bp: it}}, not: {allowed: compare_costs}}}
        do: {cores: 1, from: life, of: opponent, to: reserve}

  - id: BSS04-114
    name: Great Sapphire Labyrinth
    name_zh: 蓝宝石大迷宫
    rarity: UC
    type: nexus
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_main_step
        when: {summoned: {side: yours, family: Aberration, cost: 3+}}
        do: {cores: 1, from: void, to: this}
      - {levels: [2], during: your_main_step, rule: {allow: pay_ascend}}

  - id: BSS04-115
    name: Erupting Submarine Volcano
    name_zh: 喷发的海底火山
    rarity: C
    type: nexus
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: destroyed, do: {return: {in: trash, select: 1, type: nexus, cost: 4+}}}
      - levels: [2]
        during: your_turn
        when: {destroyed: opposing, by: {side: yours, family: Aberration}}
        do: {mill: 3, of: opponent}

  - id: BSS04-116
    name: Ancient Draw
    name_zh: 远古抽牌
    rarity: UC
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    effects:
      - timing: main
        do: [{draw: 2}, {reveal: 3}, {return: {in: looked, type: spirit, keyword: ascend}}, {move: looked, to: bottom}]
      - {timing: [main, flash], do: {bp: 5000, to: {select: 1}}}

  - id: BSS04-117
    name: Mind Flare
    name_zh: 心灵耀焰
    rarity: C
    type: magic
    colors: [red]
    cost: 3
    reductions: [red]
    effects:
      - {timing: [main, flash], do: {destroy: {opposing: 1, bp: 3000-}}}

  - id: BSS04-118
    name: Excavation
    name_zh: 发掘
    rarity: C
    type: magic
    colors: [red]
    cost: 3
    reductions: [red]
    effects:
      - {timing: [main, flash], do: {bp: 4000, to: {select: 1}}}

  - id: BSS04-119
    name: Buster Lance
    name_zh: 破坏长枪
    rarity: C
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - {timing: main, do: {destroy: {opposing: 1, type: nexus, cost: 4-}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-120
    name: Doubly Deadly
    name_zh: 双重致命
    rarity: UC
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - {timing: flash, do: {must: {destroy: {yours: 1}}, then: {destroy: {opposing: 2, by: opponent, symbols: 1}}}}

  - id: BSS04-121
    name: Curse Enchantment
    name_zh: 咒击附魔
    rarity: C
    type: magic
    colors: [purple]
    cost: 2
    reductions: [purple]
    effects:
      - {timing: [main, flash], do: {gain: curse, to: {yours: 1}}}

  - id: BSS04-122
    name: Elimination
    name_zh: 抹除
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple]
    effects:
      - {timing: flash, do: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS04-123
    name: Death Sword
    name_zh: 死亡之剑
    rarity: C
    type: magic
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    effects:
      - {timing: main, do: {destroy: {opposing: 1, exhausted: true}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-124
    name: Key of Intrusion
    name_zh: 侵入之钥
    rarity: R
    type: magic
    colors: [yellow]
    cost: 8
    reductions: [yellow, yellow, yellow]
    effects:
      # Ours: only the price changes (14.6).
      - {from: hand, during: your_main_step, playing: this, rule: {price: {cost: 4}}}
      - timing: main
        do: [{reveal: 4}, {return: {in: looked, select: 1, type: spirit, family: Angel}}, {move: looked, to: trash}]
      - {timing: flash, do: {bp: -8000, to: {opposing: 1}}}

  - id: BSS04-125
    name: Rhetorical Reversal
    name_zh: 巧言逆转
    rarity: C
    type: magic
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    effects:
      - {burst: life_lost, do: {bp: -3000, to: {opposing: 1}}, then: flash}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-126
    name: Cat's Eye
    name_zh: 猫眼
    rarity: C
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - {timing: main, do: {treat: {level: 1}, to: {opposing: 1}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-127
    name: Lightning Attack
    name_zh: 闪电攻击
    rarity: C
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow]
    effects:
      - {timing: main, do: {draw: 1}}
      - {timing: flash, do: {bp: -2000, to: {opposing: 1}}}

  - id: BSS04-128
    name: Blizzard Wall
    name_zh: 暴雪之墙
    rarity: R
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    effects:
      - {burst: life_lost, do: {return: {opposing: 1, symbols: 1}}, then: flash}
      - timing: flash
        do: {cap: {life_lost: you, by: {side: opposing, token: false, cost: 4-}, how: attack}, leave: 1}

  - id: BSS04-129
    name: Life Saving
    name_zh: 生命救援
    rarity: C
    type: magic
    colors: [white]
    cost: 3
    reductions: [white]
    effects:
      - {timing: main, if: {life: you, is: {below: opposing_life}}, do: {cores: 1, from: void, to: life}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-130
    name: High Ether
    name_zh: 高纯以太
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white]
    effects:
      - {timing: main, do: {later: turn_end, do: {refresh: yours}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-131
    name: Dream Hand
    name_zh: 梦幻之手
    rarity: C
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    effects:
      - {timing: main, do: {return: {opposing: 1}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-132
    name: Binding Thorn
    name_zh: 束缚荆棘
    rarity: R
    type: magic
    colors: [green]
    cost: 2
    reductions: [green]
    effects:
      - {timing: [main, flash], do: {exhaust: {opposing: 1, symbols: 1}}}

  - id: BSS04-133
    name: Mistral Core
    name_zh: 朔风晶核
    rarity: C
    type: magic
    colors: [green]
    cost: 3
    reductions: [green]
    effects:
      - {timing: main, do: {cores: 1, from: void, to: reserve}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS04-134
    name: Divine Wind
    name_zh: 神风
    rarity: C
    type: magic
    colors: [green]
    cost: 5
    reductions: [green, green]
    effects:
      - {timing: [main, flash], do: {gain: gale, amount: 2, to: {yours: 1}}}

  - id: BSS04-135
    name: Absorb Power
    name_zh: 力量吸收
    rarity: C
    type: magic
    colors: [green]
    cost: 6
    reductions: [green, green]
    effects:
      - {timing: [main, flash], do: [{refresh: {select: 1, as: chosen}}, {bp: 3000, to: chosen}]}

  - id: BSS04-136
    name: Raging Tide
    name_zh: 怒涛
    rarity: UC
    type: magic
    colors: [blue]
    cost: 5
    reductions: [blue, blue]
    effects:
      - timing: [main, flash]
        do:
          - {destroy: {cost: 3-, token: false}, as: struck}
          - {if: {count: {in: struck, destroyed: true}, is: 2+}, then: {cores: 1, from: void, to: reserve}}

  - id: BSS04-137
    name: Double Biceps
    name_zh: 双肱二头肌
    rarity: C
    type: magic
    colors: [blue]
    cost: 3
    reductions: [blue]
    effects:
      - {timing: flash, do: {treat: {level: highest}, to: {yours: 1, any: [{attacking: true}, {blocking: true}]}}}

  - id: BSS04-138
    name: Call of the Deep
    name_zh: 深海的呼唤
    rarity: C
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue]
    effects:
      - {timing: [main, flash], do: {destroy: {opposing: 1, cost: 4-}}}

  - id: BSS04-139
    name: Finishing Blow
    name_zh: 终结一击
    rarity: C
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue]
    effects:
      - {timing: main, do: [{draw: 2}, {discard: 1}]}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}
