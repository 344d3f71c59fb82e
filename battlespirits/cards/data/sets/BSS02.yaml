# How to read and write this file: docs/writing-cards.md
cards:
  - id: BSS02-001
    name: Dragno King
    name_zh: 龙人之王
    rarity: X
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 10000}, {cores: 5, bp: 12000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: 1, bp: 6000-}}}
      - levels: [2, 3]
        during: your_attack_step
        when: {wins: {side: yours, soul: true}}
        do: {destroy: {opposing: 1, bp: 6000-}}
      - {levels: [3], during: attacking, rule: {bp: 3000}}

  - id: BSS02-002
    name: Dragno Commander
    name_zh: 龙人指挥官
    rarity: UC
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [2], during: your_turn, rule: {bp: 2000, who: {side: yours, other: true, family: Dragonoid}}}

  - id: BSS02-003
    name: Dragno Bomber
    name_zh: 龙人爆破兵
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], if: {life: you, is: 3-}, rule: {gain: confront}}

  - id: BSS02-004
    name: Bold Dragron General
    name_zh: 豪胆龙人将军
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]

  - id: BSS02-005
    name: Ten Sword Saint Starblade Dragon
    name_zh: 十剑圣星刃龙
    rarity: X
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - levels: [2, 3]
        during: your_turn
        when: {draws: you, by: you, how: effect}
        do: {destroy: {opposing: 1, bp: 3000-}}
      - levels: [3]
        during: attacking
        when: {life_lost: opponent, by: you}
        while: {life: you, is: 3-}
        do: {draw: 2}

  - id: BSS02-006
    name: Meteor Emperor Siegwurm
    name_zh: 流星皇齐格弗姆
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [2, 3], when: attacks, if: holds_soul, do: {draw: 1}}
      - {levels: [3], if: {exists: {in: trash, type: spirit, name: Siegwurm}}, rule: {gain: confront}}

  - id: BSS02-007
    name: Photon Dragon
    name_zh: 光子龙
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, do: {destroy: {opposing: 1, bp: 2000-}}}

  - id: BSS02-008
    name: Blue Sky Dragon Windrake
    name_zh: 苍天龙温德雷克
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 7000}]

  - id: BSS02-009
    name: Dragoon Commander Diraidalos
    name_zh: 龙骑统领迪莱达洛斯
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur, Dragonoid]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 8, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        during: your_turn
        when: {destroyed: opposing, by: {side: yours, type: [spirit, magic], cost: 7+}}
        do: {treat: {level: 3}}
      - {levels: [3], during: your_attack_step, rule: {treat: {symbols: [red, red]}}}

  - id: BSS02-010
    name: Armorsaur Edmontsaurd
    name_zh: 铠龙埃德蒙顿
    rarity: UC
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [2], during: your_attack_step, when: {wins: {side: yours, soul: true}}, do: {draw: 1}}

  - id: BSS02-011
    name: Bladehide Dino Yootyrannus
    name_zh: 刃皮羽王龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 7000}]

  - id: BSS02-012
    name: King Vulture
    name_zh: 王鹫
    rarity: R
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {destroy: {opposing: 1, by: opponent, type: nexus, cost: [3, 6]}}}
      - {levels: [1, 2], if: {exists: {side: opposing, has: when_summoned}}, rule: {gain: confront}}

  - id: BSS02-013
    name: Lavabeast Volrus
    name_zh: 熔岩兽沃尔海象
    rarity: UC
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [2, 3], keyword: confront}

  - id: BSS02-014
    name: Flameweasel
    name_zh: 火焰鼬
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 5000}]

  - id: BSS02-015
    name: Cape Roccer
    name_zh: 岩角水牛
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]

  - id: BSS02-016
    name: Rage Dragon Emperor Ira
    name_zh: 愤怒龙帝伊拉
    rarity: R
    type: spirit
    colors: [red]
    cost: 10
    reductions: [red, red, red, red, red, red]
    symbols: [red]
    families: [Ancient Dragon, Voidlord]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {select: 10, bp: 4000-}}}
      - {levels: [2, 3], keyword: awaken}
      - levels: [3]
        during: your_turn
        when: {destroyed: opposing, by: this}
        do: {destroy: {opposing: 1, type: nexus}}

  - id: BSS02-017
    name: Armor Lizardon
    name_zh: 铠甲蜥蜴
    rarity: C
    type: spirit
    colors: [red]
    cost: 1
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 5000}]

  - id: BSS02-018
    name: Primal Bird Phoeneryx
    name_zh: 始祖鸟菲尼利克斯
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Skyfang]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 8, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}

  - id: BSS02-019
    name: Pteronosaber
    name_zh: 军刀翼龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    symbols: [red]
    families: [Skyfang]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS02-020
    name: Void Ogre Emperor Avaritia
    name_zh: 虚空鬼帝阿瓦里提亚
    rarity: X
    type: spirit
    colors: [purple]
    cost: 10
    reductions: [purple, purple, purple, purple, purple, purple]
    symbols: [purple]
    families: [Familiar, Voidlord]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {play: {in: trash, type: spirit, family: [Voidlord, Undead]}, free: true, silent: true}
      - {levels: [2, 3], keyword: curse}
      - {levels: [3], when: attacks, do: {cores: 3, from: {opposing: 1, by: opponent}, to: reserve}}

  - id: BSS02-021
    name: Dark General Bloody Caesar
    name_zh: 暗黑将军血腥凯撒
    rarity: C
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]

  - id: BSS02-022
    name: Floating Grave White Whale
    name_zh: 浮游墓场白鲸
    rarity: X
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 6000}, {cores: 6, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do:
          - {mill: 3, as: milled}
          - {cores: {all_but: 1}, from: {opposing: {count: {in: milled, type: spirit}}}, to: reserve}
      - levels: [2, 3]
        during: your_attack_step
        when: {life_lost: opponent, by: yours, how: attack}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: BSS02-023
    name: Corpse Giant Gigasha
    name_zh: 尸骸巨人基加沙
    rarity: R
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 6, bp: 5000}]
    effects:
      - {keyword: immortal, costs: [6, 10]}
      - {levels: [2, 3], when: attacks, do: {forbid: blocks, to: {opposing: 1, cores: 1}, until: battle}}

  - id: BSS02-024
    name: Gravedigger Skeleton
    name_zh: 掘墓骷髅
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {may: {play: {in: trash, type: spirit, cost: 2-}, exhausted: true}}}

  - id: BSS02-025
    name: Wybone
    name_zh: 白骨飞龙
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 6, bp: 8000}]

  - id: BSS02-026
    name: Skullzard
    name_zh: 骷髅蜥
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}]

  - id: BSS02-027
    name: Imperial Knight God Avalo Paladion
    name_zh: 皇骑神阿瓦隆·帕拉迪昂
    rarity: R
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 5000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, do: {cores: 7, from: {opposing: 1}, to: reserve}}
      - {levels: [3], during: either_end_step, when: step_begins, if: {happened: {destroyed: yours}}, do: {draw: 2}}

  - id: BSS02-028
    name: Dark Knight Lamorak
    name_zh: 暗黑骑士拉莫拉克
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, do: {cores: 1, from: {opposing: 1}, to: reserve}}
      - levels: [2, 3]
        during: your_turn
        when: {destroyed: {side: yours, color: purple}, first: true}
        do: {return: {in: it, select: 1, present: true}}

  - id: BSS02-029
    name: Headless Slicer
    name_zh: 无头斩杀者
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 3000}, {cores: 6, bp: 7000}]

  - id: BSS02-030
    name: Earthprison Knight Leftis
    name_zh: 地牢骑士莱夫提斯
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 7000}]

  - id: BSS02-031
    name: Divine Saturn Dragon Chronos-Boros
    name_zh: 土星神龙克洛诺斯·波洛斯
    rarity: R
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed_by_opponent, do: {cores: 3, from: {opposing: 1, by: opponent}, to: reserve}}
      - levels: [2, 3]
        when: summoned
        if: paid_soul
        do: {cores: 1, soul: false, from: {opposing: 1, by: opponent}, to: void}

  - id: BSS02-032
    name: Viperola
    name_zh: 毒蝰维佩罗拉
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {cores: 1, from: {opposing: 1, type: nexus}, to: reserve}}

  - id: BSS02-033
    name: Diviner Dragonaga
    name_zh: 龙蛇占卜师
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        if: paid_soul
        do: [look: 2, {move: {in: looked, select: any}, to: trash}, {move: looked, to: top}]

  - id: BSS02-034
    name: Cyclowinder
    name_zh: 旋风响尾蛇
    rarity: C
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 7000}]
    effects:
      - {keyword: immortal, costs: [1, 4]}

  - id: BSS02-035
    name: Ripper Princess Azalea
    name_zh: 撕裂姬阿泽莉娅
    rarity: R
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 6, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}
      - levels: [1, 2, 3]
        when: summoned
        if: from_hand
        do: [{mill: 1, as: milled}, {if: {exists: {in: milled, type: [nexus, magic]}}, then: {exhaust: this}}]

  - id: BSS02-036
    name: Ashtar
    name_zh: 阿斯塔
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 6, bp: 6000}]

  - id: BSS02-037
    name: Elefogg
    name_zh: 迷雾象
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Spirit Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}

  - id: BSS02-038
    name: Slimee
    name_zh: 黏液怪
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Darkling]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 8000}]

  - id: BSS02-039
    name: Trickster Machine God Loki
    name_zh: 诡计机神洛基
    rarity: X
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {when: destroyed_by_opponent, do: {token: TOKEN-MECHA}}
      - levels: [3]
        during: either_attack_step
        when: {life_lost: any}
        do: {may: {return: {yours: 1, any: [{family: Mecha}, {type: nexus}]}}, then: {refresh: this}}

  - id: BSS02-040
    name: Winged Godmech Grand Woden
    name_zh: 翼神机至尊沃登
    rarity: R
    type: spirit
    colors: [white]
    cost: 8
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 8000}, {cores: 3, bp: 9000}, {cores: 4, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], during: opposing_turn, rule: {tax: {used: opposing, from: hand}, pay: {discard: 1}}}
      - {levels: [2, 3], during: your_turn, when: {used: opposing, from: hand}, do: {refresh: this}}
      - {levels: [3], when: {refreshed: yours}, do: {bp: 4000}}

  - id: BSS02-041
    name: Thunder Godmech Donar
    name_zh: 雷神机多纳尔
    rarity: UC
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [red, yellow]}
      - levels: [2]
        when: [attacks, blocks]
        do: {may: {cores: all, from: {yours: 1, token: true}, to: this}, then: {draw: 2}}

  - id: BSS02-042
    name: Gunsmith Mime
    name_zh: 枪匠米梅
    rarity: C
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, if: {count: yours, is: {max: {count: opposing}}}, do: {token: TOKEN-MECHA}}

  - id: BSS02-043
    name: Tankmobile KV-2
    name_zh: 机动战车KV-2
    rarity: C
    type: spirit
    colors: [white]
    cost: 8
    reductions: [white, white, white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 10000}]

  - id: BSS02-044
    name: Merged Mechlord Mammoth Aegis
    name_zh: 合体机神猛犸神盾
    rarity: X
    type: spirit
    colors: [white]
    cost: 8
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 10000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do:
          - {if: {value: hand, is: {below: opposing_hand}}, then: {draw: 1}}
          - {if: {life: you, is: {below: opposing_life}}, then: {cores: 1, from: void, to: life}}
      - {levels: [2], during: opposing_turn, when: exhausted, do: {return: {opposing: 1, cost: 5-}}}

  - id: BSS02-045
    name: Blizzaster Eagle
    name_zh: 雪灾之鹰
    rarity: R
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [purple, green, yellow]}
      - levels: [2]
        when: blocks
        do: {forbid: {destroyed: this, by: opponent, how: destroy}, to: this, until: battle}

  - id: BSS02-046
    name: Lion Machine God Superbia
    name_zh: 狮机神苏佩比亚
    rarity: R
    type: spirit
    colors: [white]
    cost: 10
    reductions: [white, white, white, white, white, white]
    symbols: [white]
    families: [Machine Beast, Voidlord]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {later: turn_end, do: {cores: 3, soul: false, from: spent, to: this}}}
      - {levels: [2, 3], when: {returned: opposing, to: hand}, do: {may: {pay: 2, from: this}, then: {refresh: this}}}
      - {levels: [3], during: opposing_attack_step, when: {life_lost: you}, do: {refresh: this}}

  - id: BSS02-047
    name: Ursus Polaris
    name_zh: 北极星熊
    rarity: UC
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [2], when: blocks, do: {bp: 3000, to: {yours: all, soul: true}}}

  - id: BSS02-048
    name: Carrybara
    name_zh: 运输水豚
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]

  - id: BSS02-049
    name: Cygna Swan
    name_zh: 机械天鹅希格娜
    rarity: C
    type: spirit
    colors: [white]
    cost: 1
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]

  - id: BSS02-050
    name: Polar Ice Dragon Glaceus
    name_zh: 极冰龙格拉修斯
    rarity: R
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 8000}]
    effects:
      - levels: [1, 2]
        if: holds_soul
        rule: {forbid: [{selected: this, by: opposing}, {cores_removed: this, by: opposing}]}
      - {levels: [2], during: attacking, rule: {forbid: {blocked: this, by: {side: opposing, cost: 3-}}}}

  - id: BSS02-051
    name: Jet Wyvern
    name_zh: 喷气飞龙
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [purple, white]}

  - id: BSS02-052
    name: Sunk Shain
    name_zh: 机人桑克·谢恩
    rarity: UC
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 6000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: blocks, do: {cores: 1, from: void, to: this}}

  - id: BSS02-053
    name: Android Forseti
    name_zh: 机人凡赛堤
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}]

  - id: BSS02-054
    name: Ice Goddess Frig
    name_zh: 冰之女神弗丽嘉
    rarity: UC
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], rule: {tax: {draws: any, how: effect}, pay: {pay: 1}}}

  - id: BSS02-055
    name: Armorbeast Embolo
    name_zh: 甲兽恩波洛
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Giant Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 5, bp: 7000}]

  - id: BSS02-056
    name: Cloudsea Conger
    name_zh: 云海星鳗
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Flying Fish]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]

  - id: BSS02-057
    name: Armazeal
    name_zh: 铠甲海豹
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Armored Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}]

  - id: BSS02-058
    name: Heavenly Gate Guardian Clavis
    name_zh: 天门守护者克拉维斯
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 8
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 4, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {select: 1, side: yours, as: chosen}
          - return: {in: trash, type: magic, color: yellow, shares: {cost: chosen}}
      - {levels: [3], during: attacking, when: blocked, do: {treat: {level: 1}, to: blocker, until: battle}}

  - id: BSS02-059
    name: Fallen Angel Acedia
    name_zh: 堕天使阿塞迪亚
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 10
    reductions: [yellow, yellow, yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel, Voidlord]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {treat: {level: 1}, to: {not: {family: Voidlord}}}}
      - levels: [2, 3]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, family: Voidlord}, by: {bp: {below: {bp: attacker}}}}}
      - {levels: [3], keyword: luster}

  - id: BSS02-060
    name: Greatshield Angel
    name_zh: 大盾天使
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]

  - id: BSS02-061
    name: Mace Angel
    name_zh: 战锤天使
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: luster}

  - id: BSS02-062
    name: Arcana King Charles
    name_zh: 秘仪国王查理
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - reveal: 1
          - if: {exists: {in: looked, type: spirit, shares: {cost: yours}}}
            then: {play: {in: looked, type: spirit}, free: true}
            else: {move: looked, to: trash}
      - {levels: [2, 3], rule: {treat: {families: Otherlander}, who: {side: yours, color: yellow}}}

  - id: BSS02-063
    name: Light Emperor Lumiere
    name_zh: 光帝卢米埃尔
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {gain: blessed, to: {yours: 1}}}
      - {levels: [3], keyword: blessed}

  - id: BSS02-064
    name: Arcana Princess Anne
    name_zh: 秘仪公主安妮
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {later: {destroyed: {side: yours, family: Otherlander}, by: opponent}, do: {bp: -1000, to: {opposing: 1}}}
      - {levels: [3], keyword: luster}

  - id: BSS02-065
    name: Arcana Joker
    name_zh: 秘仪小丑
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {forbid: blocked}}
      - levels: [2, 3]
        when: attacks
        do: {activate: summoned, of: {yours: 1, other: true, family: Otherlander}, with_this: true}

  - id: BSS02-066
    name: Arcana Beast Queen
    name_zh: 秘仪兽王后
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {bp: -2000, to: {opposing: 1}}}

  - id: BSS02-067
    name: Arcana Jack Hector
    name_zh: 秘仪侍从赫克托
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 6000}]

  - id: BSS02-068
    name: Air Brigade Captain Raphael
    name_zh: 空挺队长拉斐尔
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 7
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, do: {return: {in: trash, select: 1, cost: 2}}}
      - levels: [1, 2, 3]
        when: attacks
        if: {count: {side: yours, other: true, level: 1}, is: 4+}
        do: {bp: -3000, to: {opposing: 2}}
      - levels: [2, 3]
        during: either_attack_step
        when: {cores_placed: you, to: reserve}
        do: {treat: {level: 1}, to: {opposing: 1}}

  - id: BSS02-069
    name: Scout Crondale
    name_zh: 斥候克隆代尔
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - when: destroyed_by_opponent
        do: [reveal: 2, return: {in: looked, select: 1, type: spirit, family: Birdfolk}, {move: looked, to: trash}]
      - {levels: [1, 2, 3], during: either_attack_step, rule: {lose: all, who: {type: nexus, level: 1}}}

  - id: BSS02-070
    name: Air Sniper Breeze
    name_zh: 空中狙击手布里兹
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Birdfolk]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        during: opposing_turn
        rule: {forbid: {cores_removed: {side: yours, color: yellow, cost: 4+}, by: opponent}}

  - id: BSS02-071
    name: Clockodile
    name_zh: 时钟鳄
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [2, 3], if: holds_soul, rule: {gain: blessed}}

  - id: BSS02-072
    name: Martibunny
    name_zh: 武斗兔
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]

  - id: BSS02-073
    name: Sacred Beast Xiezhi
    name_zh: 圣兽獬豸
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}]

  - id: BSS02-074
    name: Princess Hachikazuki
    name_zh: 戴钵公主
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [3], keyword: luster}

  - id: BSS02-075
    name: Fortune Teller Pentan
    name_zh: 企鹅占卜师
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS02-076
    name: Toy Hero Musashi
    name_zh: 玩偶英雄武藏
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Toy]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - when: destroyed_by_opponent
        do: [reveal: 1, return: {in: looked, shares: {cost: yours}}, {move: looked, to: trash}]

  - id: BSS02-077
    name: Eternal Phoenix Tokiwa
    name_zh: 永恒凤凰常磐
    rarity: X
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], if: {exists: {side: opposing, family: Voidlord}}, rule: {bp: 10000}}
      - {levels: [2, 3], when: attacks, do: {exhaust: {opposing: 1, by: opponent, exhausted: false}}}
      - {levels: [3], when: attacks, do: {may: {cores: {all_but: 3}, from: this, to: reserve}, then: {refresh: this}}}

  - id: BSS02-078
    name: Onyxbird Yatagloss
    name_zh: 玛瑙鸟八咫
    rarity: R
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}, {cores: 8, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do: {may: {destroy: {yours: 1, family: [Carapite, Insectoid]}}, then: {cores: 1, from: void, to: this}}
      - levels: [3]
        during: attacking
        when: cores_placed
        do: {exhaust: {opposing: 2, by: opponent, exhausted: false}}

  - id: BSS02-079
    name: Shryke
    name_zh: 疾风伯劳
    rarity: UC
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - swift
      - {levels: [1, 2], when: summoned, do: {bp: -2000, to: {opposing: 1, exhausted: true}}}

  - id: BSS02-080
    name: Fluffmingo
    name_zh: 绒毛火烈鸟
    rarity: C
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS02-081
    name: Onmyoji Kingfisher
    name_zh: 阴阳师翠鸟
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 5, bp: 6000}]
    effects:
      - swift

  - id: BSS02-082
    name: Queen Antraine
    name_zh: 蚁后安特蕾妮
    rarity: X
    type: spirit
    colors: [green]
    cost: 9
    reductions: [green, green, green, green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 12000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {token: TOKEN-ANTMAN, count: 2}}
      - {levels: [2], during: your_attack_step, when: {destroyed: yours}, do: {exhaust: {opposing: 1}}}

  - id: BSS02-083
    name: Antman General
    name_zh: 蚁人将军
    rarity: R
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {token: TOKEN-ANTMAN, exhausted: true}}

  - id: BSS02-084
    name: Emerantman
    name_zh: 翡翠蚁人
    rarity: UC
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - {when: destroyed_by_opponent, do: {cores: 1, from: void, to: reserve}}

  - id: BSS02-085
    name: Fire Antman
    name_zh: 火蚁人
    rarity: C
    type: spirit
    colors: [green]
    cost: 1
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 4000}]

  - id: BSS02-086
    name: Worker Antman
    name_zh: 蚁人工兵
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - {levels: [2], when: attacks, if: holds_soul, do: {cores: 1, from: void, to: reserve}}

  - id: BSS02-087
    name: Armortree Deity Herak Dynas
    name_zh: 铠树神赫拉克·戴纳斯
    rarity: X
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 7000}, {cores: 4, bp: 9000}]
    effects:
      - levels: [2, 3]
        during: either_attack_step
        rule: {gain: swift, who: {in: hand, type: spirit, family: [Insectoid, Carapite]}}
      - {levels: [3], when: attacks, do: {cores: 1, from: void, to: reserve}}

  - id: BSS02-088
    name: Mushrantula
    name_zh: 蘑菇狼蛛
    rarity: R
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, if: paid_soul, do: {discard: 1, by: opponent}}

  - id: BSS02-089
    name: Emerald Pincer
    name_zh: 翡翠钳虫
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {exhaust: {opposing: 1}}}

  - id: BSS02-090
    name: Heavenscloak Butterfly
    name_zh: 天衣蝶
    rarity: UC
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {cores: 1, from: void, to: {yours: 1}}}

  - id: BSS02-091
    name: Map Butterfly
    name_zh: 地图蝶
    rarity: C
    type: spirit
    colors: [green]
    cost: 0
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]

  - id: BSS02-092
    name: Flytrap Mantis
    name_zh: 捕蝇草螳螂
    rarity: C
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS02-093
    name: Daimyo Beast Yaiba-no-Kami
    name_zh: 大名兽刃之守
    rarity: X
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        during: opposing_attack_step
        when: step_begins
        do: {cores: 1, from: void, to: {yours: 1, bp: {above: {bp: opposing, take: highest}}}}
      - {levels: [2, 3], rule: {treat: {bp: 4000}, who: {side: yours, cost: 3-, level: 1}}}

  - id: BSS02-094
    name: Horned Fortress Elasmoth
    name_zh: 角之要塞板齿犀
    rarity: R
    type: spirit
    colors: [green]
    cost: 8
    reductions: [green, green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 9000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {bp: 3000, to: {yours: 1}}}
      - {levels: [2], when: attacks, do: {exhaust: {opposing: {count: {side: yours, other: true, bp: 4000+}}}}}

  - id: BSS02-095
    name: Loyal Retainer Ezowolf
    name_zh: 忠臣虾夷狼
    rarity: UC
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: gale, amount: 1}

  - id: BSS02-096
    name: Loyal Retainer Higumaru
    name_zh: 忠臣罴丸
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {when: destroyed, do: {exhaust: {opposing: {count: {side: yours, other: true, bp: 4000+}}, by: opponent}}}

  - id: BSS02-097
    name: Young Warrior Unpyoru
    name_zh: 若武者云豹
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}]

  - id: BSS02-098
    name: Fanglord Tree Rafflesio
    name_zh: 牙王树拉弗雷西奥
    rarity: R
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, green]
    symbols: [green]
    families: [Plantfolk]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: gale, amount: 2}
      - levels: [3]
        during: attacking
        when: {life_lost: opponent, by: this, how: attack}
        do: {exhaust: {opposing: 1}}

  - id: BSS02-099
    name: Hungertree
    name_zh: 饥饿之树
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Plantfolk]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {when: destroyed_by_opponent, do: {discard: 1, by: opponent}}

  - id: BSS02-100
    name: Meteorite Impact Zone
    name_zh: 陨石坠落地带
    rarity: UC
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, soul: true}, how: attack}
        do: {destroy: {opposing: 1, bp: 2000-}}
      - {levels: [2], timing: flash, during: your_attack_step, do: {may: {destroy: this}, then: {draw: 2}}}

  - id: BSS02-101
    name: Great Desk Mountains
    name_zh: 大桌山脉
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: opposing_start_step, when: step_begins, do: {refresh: {yours: 1, keyword: awaken}}}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, cores: 1}}
        do: {forbid: blocks, to: {opposing: 1, cost: 7-}, until: battle}

  - id: BSS02-102
    name: Flame Crystal
    name_zh: 火焰水晶
    rarity: C
    type: nexus
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: your_attack_step, rule: {bp: 1000, who: {side: yours, attacking: true, blocked: true}}}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, soul: true}}
        do: {attack: {opposing: 1, soul: true}}

  - id: BSS02-103
    name: Dreadrock Fortress
    name_zh: 恐岩要塞
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {life_lost: opponent, by: yours, how: attack}
        do: {cores: 2, from: {opposing: 1, by: opponent, exhausted: true}, to: reserve}
      - levels: [2]
        timing: flash
        during: opposing_attack_step
        do: {may: {destroy: this}, then: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS02-104
    name: Impaler Forest
    name_zh: 穿刺之森
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {destroyed: yours, by: you, how: destroy}
        do: {cores: 1, from: {opposing: 1, by: opponent}, to: reserve}
      - levels: [2]
        during: opposing_end_step
        when: step_begins
        do: {may: {mill: 1}, then: {move: {in: trash, select: 1, type: spirit}, to: top}}

  - id: BSS02-105
    name: Monstrous Mausoleum
    name_zh: 魔物陵墓
    rarity: C
    type: nexus
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {blocked: {side: yours, soul: true}}
        do: {cores: 1, from: blocker, to: reserve}
      - {levels: [2], when: {destroyed: {side: yours, family: Undead}, by: opponent}, do: {draw: 1}}

  - id: BSS02-106
    name: Farflung Land
    name_zh: 遥远之地
    rarity: UC
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        timing: flash
        during: opposing_attack_step
        do: {may: {destroy: this}, then: {bp: 3000, to: {yours: 1}}}
      - levels: [2]
        during: opposing_turn
        when: {summoned: {side: opposing, has: when_summoned}}
        do: {cores: 1, from: void, to: this}

  - id: BSS02-107
    name: Giant Beast Forest
    name_zh: 巨兽之森
    rarity: C
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], when: destroyed_by_opponent, do: {cores: 2, from: void, to: reserve}}
      # Ours: a draw by an effect adds cards to the hand too.
      - levels: [2]
        during: opposing_main_step
        when:
          - {draws: opponent, by: opponent, how: effect}
          - {moved: {side: opposing, type: any}, to: hand, by: opponent, how: effect}
        do: {bp: 1000, to: yours}

  - id: BSS02-108
    name: Tranquil Ice Cavern
    name_zh: 静谧冰窟
    rarity: C
    type: nexus
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, rule: {bp: 1000, who: {side: yours, blocking: true}}}
      - levels: [2]
        during: either_attack_step
        rule: {forbid: {selected: {side: yours, soul: true}, by: {side: opposing, soul: true}}}

  - id: BSS02-109
    name: Ticking Floral Clock
    name_zh: 滴答花钟
    rarity: UC
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], during: either_attack_step, rule: {bp: 1000, who: {side: yours, level: 1}}}
      - levels: [2]
        timing: flash
        during: opposing_attack_step
        do: {may: {destroy: this}, then: {treat: {level: 1}, to: {opposing: 1}}}

  - id: BSS02-110
    name: Secret Flower Garden
    name_zh: 秘密花园
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        when: {destroyed: {side: yours, type: nexus, color: yellow}, by: opponent, how: effect}
        do: {cores: 1, from: void, to: life}
      - {levels: [2], during: your_attack_step, rule: {bp: 1000, who: {side: yours, keyword: [blessed, luster]}}}

  - id: BSS02-111
    name: Harpy Nest Palace
    name_zh: 鹰身女妖巢宫
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {blocked: {side: yours, family: Birdfolk}}
        do: {treat: {level: 1}, to: blocker}
      - levels: [2]
        during: opposing_turn
        when: {cores_placed: you, to: reserve}
        do: {may: {exhaust: this}, then: {cores: any, from: reserve, to: {yours: 2, up_to: true}}}

  - id: BSS02-112
    name: Great Alvar Plains
    name_zh: 阿尔瓦大平原
    rarity: UC
    type: nexus
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {exhaust: {opposing: 1}}}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, has: no_effects}}
        do: {refresh: {yours: 1}}

  - id: BSS02-113
    name: Greattree Gate
    name_zh: 巨树之门
    rarity: C
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], during: your_attack_step, when: {wins: yours}, do: {cores: 1, from: void, to: this}}
      - levels: [2]
        timing: flash
        during: opposing_attack_step
        do: {may: {destroy: this}, then: {exhaust: {opposing: 1}}}

  - id: BSS02-114
    name: Infinite Ant Undercity
    name_zh: 无限蚁之地下城
    rarity: C
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], would: {summoned: {side: yours, token: true}}, first: {cores: 1, from: spent, to: reserve}}
      - levels: [2]
        during: either_attack_step
        rule: {bp: 1000, per: {cores: each}, who: {side: yours, has: no_effects}}

  - id: BSS02-115
    name: Giantwood Castle Keep
    name_zh: 巨木天守阁
    rarity: C
    type: nexus
    colors: [green]
    cost: 5
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {wins: {side: yours, soul: true}}
        do: {refresh: {yours: 1}}
      - {levels: [2], during: either_attack_step, rule: {forbid: {triggers: opposing, how: destroyed}}}

  - id: BSS02-116
    name: Nexus Hazard
    name_zh: 核心灾变
    rarity: UC
    type: magic
    colors: [red]
    cost: 8
    reductions: [red, red, red, red, red, red]
    effects:
      - {from: hand, optional: true, playing: this, rule: {treat: {symbols_times: 2}, who: {side: yours, family: Terrasaur}}}
      - timing: [main, flash]
        do:
          - {select: 1, side: opposing, bp: 3000-, as: spirit}
          - {select: 1, side: opposing, type: nexus, as: nexus}
          - destroy: [spirit, nexus]
          - {if: your_main_step, then: {draw: 1}}

  - id: BSS02-117
    name: Trident Flare
    name_zh: 三叉烈焰
    rarity: C
    type: magic
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    effects:
      - {timing: [main, flash], do: {destroy: {opposing: 3, bp: 2000-}}}

  - id: BSS02-118
    name: Lightning Aura
    name_zh: 闪电灵气
    rarity: C
    type: magic
    colors: [red]
    cost: 3
    reductions: [red, red]
    effects:
      - {timing: main, do: {gain: confront, to: {yours: 1}}}
      - {timing: flash, do: {bp: 2000, to: {select: 1}}}

  - id: BSS02-119
    name: Dragon Rush
    name_zh: 龙之突进
    rarity: C
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    effects:
      - {timing: main, do: {later: {wins: {side: yours, family: Dragonoid}}, do: {draw: 1}}}
      - {timing: flash, do: {bp: 3000, to: {select: 1}}}

  - id: BSS02-120
    name: Reanimate
    name_zh: 亡者复生
    rarity: R
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - burst: summon_effect_resolved
        do: [{mill: 3, as: milled}, return: {in: milled, select: 1, type: spirit, color: purple}]
        then: main
      - {timing: main, do: {play: {in: trash, type: spirit, cost: 5-}, free: true}}

  - id: BSS02-121
    name: The Hanged Man
    name_zh: 倒吊人
    rarity: UC
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    effects:
      - timing: [main, flash]
        do:
          - {select: 1, side: opposing, as: chosen}
          - {later: [attacks: chosen, blocks: chosen], do: {cores: 4, from: chosen, to: reserve}}

  - id: BSS02-122
    name: Assassinate
    name_zh: 暗杀
    rarity: C
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - {timing: main, do: {destroy: {opposing: 1, by: opponent, exhausted: true}}}
      - {timing: flash, do: {bp: 2000, to: {select: 1}}}

  - id: BSS02-123
    name: Crystal Crack
    name_zh: 水晶碎裂
    rarity: C
    type: magic
    colors: [purple]
    cost: 3
    reductions: [purple]
    effects:
      - {timing: main, do: [mill: 2, draw: 1]}
      - {timing: flash, do: {bp: 2000, to: {select: 1}}}

  - id: BSS02-124
    name: Reboot Code
    name_zh: 重启代码
    rarity: UC
    type: magic
    colors: [white]
    cost: 7
    reductions: [white, white, white, white]
    effects:
      - burst: spirit_destroyed
        do: {gain: {when: blocks, do: {bp: 2000, until: battle}}, to: {yours: all, color: white}}
        then: flash
      - timing: flash
        do: [refresh: {yours: 3, up_to: true}, forbid: {attacks: {side: yours, not: {has: when_blocks}}}]

  - id: BSS02-125
    name: Iceberg
    name_zh: 冰山
    rarity: C
    type: magic
    colors: [white]
    cost: 3
    reductions: [white, white]
    effects:
      - {timing: main, do: {gain: armor, colors: [red, purple, green], to: {yours: 1}}}
      - {timing: flash, do: {bp: 2000, to: {select: 1}}}

  - id: BSS02-126
    name: Infinity Shield
    name_zh: 无限之盾
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - {timing: flash, do: {allow: block_exhausted, to: {yours: 1, family: [Machine Beast, Mecha]}}}

  - id: BSS02-127
    name: Inescapable Avalanche
    name_zh: 无处可逃的雪崩
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - {timing: flash, do: {return: {side: opposing, attacking: true}}}

  - id: BSS02-128
    name: The Three Cards
    name_zh: 三张王牌
    rarity: R
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    effects:
      - {burst: summon_effect_resolved, do: {treat: {families: Otherlander}, to: yours}, then: main}
      - timing: main
        if: {count: {side: yours, family: Otherlander}, is: 3+}
        do: {lose: all, to: {opposing: all, type: nexus}}

  - id: BSS02-129
    name: Somersault
    name_zh: 空翻
    rarity: UC
    type: magic
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    effects:
      - {timing: main, do: {forbid: {blocked: {side: yours, color: yellow}, by: {side: opposing, level: 2}}}}
      - {timing: flash, do: {bp: 2000, to: {select: 1}}}

  - id: BSS02-130
    name: Magic Mirror
    name_zh: 魔镜
    rarity: C
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - {timing: flash, do: {take_over: {selected: any, by: {side: opposing, type: magic}}, once: true}}

  - id: BSS02-131
    name: Lightning Arrow
    name_zh: 闪电之箭
    rarity: C
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - {timing: flash, do: {forbid: [attacks, blocks], to: {opposing: 1}}}

  - id: BSS02-132
    name: The Ants Strike Back
    name_zh: 蚁人的反击
    rarity: R
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green, green]
    effects:
      - {burst: spirit_destroyed, do: {activate: main}}
      - {timing: main, do: {token: TOKEN-ANTMAN, count: 2, exhausted: true}}

  - id: BSS02-133
    name: Thorn Prison
    name_zh: 荆棘牢笼
    rarity: UC
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green]
    effects:
      - {timing: [main, flash], do: {exhaust: {opposing: 2, by: opponent, exhausted: false}}}

  - id: BSS02-134
    name: Carry Core
    name_zh: 晶核搬运
    rarity: C
    type: magic
    colors: [green]
    cost: 5
    reductions: [green, green]
    effects:
      - {timing: flash, do: {cores: 1, from: void, to: {yours: all, has: no_effects}}}

  - id: BSS02-135
    name: Stamina Recovery
    name_zh: 体力恢复
    rarity: C
    type: magic
    colors: [green]
    cost: 3
    reductions: [green, green]
    effects:
      - burst: summon_effect_resolved
        do: {cores: 1, from: void, to: {yours: 3, up_to: true, color: green}}
        then: flash
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS02-136
    name: Insect Aura
    name_zh: 昆虫灵气
    rarity: C
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green, green]
    effects:
      - {timing: [main, flash], do: {bp: 1000, per: {side: yours, family: [Carapite, Insectoid]}, to: {select: 1}}}
