# How to read and write this file: docs/writing-cards.md
cards:
  - id: BSS01-001
    name: Supernova Dragon Siegwurm Nova
    name_zh: 超新星龙齐格弗姆·诺瓦
    rarity: X
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon, Valiant Hero]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 9000}, {cores: 5, bp: 12000}]
    effects:
      - {keyword: ascend, cards: {cost: 6+}}
      - {levels: [1, 2, 3], keyword: awaken}
      - levels: [1, 2, 3]
        when: summoned
        if: {exists: {in: ascended, name: Siegwurm}}
        do:
          may: {cores: soul, from: [reserve, field, spent], to: void}
          then: {cores: {minus: [5, life]}, from: void, to: life}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: any, total: {bp: 10000}}}}

  - id: BSS01-002
    name: Divine Halberd Dragon Arc
    name_zh: 神戟龙阿克
    rarity: R
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], rule: {forbid: {life_lost: any, by: {bp: 2000-}, how: attack}}}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: 1, bp: 2000-}}}

  - id: BSS01-003
    name: Divine Mars Dragon Ares Dragoon
    name_zh: 火星神龙阿瑞斯
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - levels: [3]
        during: attacking
        when: battle_ends
        limit: 1
        do: {may: {refresh: {yours: all, keyword: awaken}}}

  - id: BSS01-004
    name: White Hole Dragon
    name_zh: 白洞龙
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [3], when: destroyed, do: {destroy: {opposing: 1, bp: {max: {bp: this}}}}}

  - id: BSS01-005
    name: Phobos Dragoon
    name_zh: 福波斯龙骑兵
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]

  - id: BSS01-006
    name: Nebula Dragon
    name_zh: 星云之龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}]
    effects:
      - {levels: [2], during: attacking, if: holds_soul, rule: {treat: {symbols: [red, red]}}}

  - id: BSS01-007
    name: Jurassic King Gigano Rex
    name_zh: 侏罗王南方巨兽龙
    rarity: X
    type: spirit
    colors: [red]
    cost: 8
    reductions: [red, red, red, red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 10000}]
    effects:
      - from: hand
        optional: true
        playing: this
        rule: {treat: {symbols_times: 2}, who: {side: yours, family: [Terrasaur, Emperor Beast]}}
      - levels: [1, 2, 3]
        if: {none: {side: yours, not: {family: [Terrasaur, Emperor Beast]}}}
        rule: {treat: {level: 3}}
      - {levels: [2, 3], keyword: confront}
      - {levels: [3], when: attacks, do: {bp: 3000, to: yours}}

  - id: BSS01-008
    name: Syntarsaurus
    name_zh: 合踝龙
    rarity: R
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: attacks
        do: [reveal: 1, return: {in: looked, type: spirit, family: Terrasaur}, {move: looked, to: top}]
      - {levels: [2], during: attacking, rule: {bp: 1000, per: {side: yours, family: Terrasaur}}}

  - id: BSS01-009
    name: Raging Dino Dyrano Rex
    name_zh: 狂怒恐龙迪拉诺
    rarity: R
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: confront}
      - {levels: [3], when: attacks, do: {destroy: {opposing: 1, bp: 4000-}}}

  - id: BSS01-010
    name: Oviraptodon
    name_zh: 窃蛋龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 1
    reductions: [red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]

  - id: BSS01-011
    name: Ankylosauroid Gaston
    name_zh: 铠甲龙加斯顿
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]

  - id: BSS01-012
    name: Pentaceratop
    name_zh: 五角龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}]

  - id: BSS01-013
    name: Stormbeast Emperor Thunder Leon
    name_zh: 岚兽皇雷狮
    rarity: X
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {destroy: {opposing: all, bp: 2000-}, silent: true}}
      - {levels: [3], when: attacks, do: {draw: 1}}

  - id: BSS01-014
    name: Flame Emperor Agniffon
    name_zh: 炎帝阿格尼冯
    rarity: R
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {destroy: {opposing: all, bp: 4000-, has: when_summoned}}}

  - id: BSS01-015
    name: Dilophoza
    name_zh: 双冠兽
    rarity: UC
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 8000}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, rule: {forbid: blocks}}

  - id: BSS01-016
    name: Fierce Gorer Horngrizzly
    name_zh: 猛突兽角灰熊
    rarity: UC
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [2, 3], keyword: confront}

  - id: BSS01-017
    name: Cornered Flamerat
    name_zh: 穷途火鼠
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [2, 3], during: attacking, when: {life_lost: opponent, by: this, how: attack}, do: {draw: 1}}

  - id: BSS01-018
    name: Horned Penguin
    name_zh: 角企鹅
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 6000}]

  - id: BSS01-019
    name: Bearded Eagle
    name_zh: 胡须鹫
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]

  - id: BSS01-020
    name: Vajranoceros
    name_zh: 金刚犀
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]

  - id: BSS01-021
    name: Dragno Guard
    name_zh: 龙人卫兵
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red, red]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, when: {wins: this}, do: {destroy: {opposing: 1, type: nexus}}}

  - id: BSS01-022
    name: Dinoman Tyrannoid
    name_zh: 恐龙人泰拉诺
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid, Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], if: {count: yours, is: 2-}, rule: {treat: {level: 3}}}

  - id: BSS01-023
    name: Blaze Dragonoid Ma Gwo
    name_zh: 烈焰龙人马·古欧
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: attacks, do: {cores: 2, from: spent, to: {yours: 1}}}

  - id: BSS01-024
    name: Flamefish
    name_zh: 火焰鱼
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Lava Fish]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, if: holds_soul, do: {destroy: {opposing: 1, bp: 4000-}}}

  - id: BSS01-025
    name: Iguaknife
    name_zh: 小刀鬣蜥
    rarity: C
    type: spirit
    colors: [red]
    cost: 1
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {bp: 1000, to: {yours: all, family: Terrasaur}}}

  - id: BSS01-026
    name: Grand Underworld Trio Queen Meduke
    name_zh: 冥府三巨头梅杜克女王
    rarity: X
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Serpent, Undead]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 6000}, {cores: 6, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        rule: {divert: {life_lost: opponent, by: {side: yours, keyword: [curse, bloodcurse]}, to: reserve}, to: void}
      - {levels: [2, 3], keyword: bloodcurse}
      - {levels: [3], during: your_attack_step, rule: {gain: bloodcurse, who: {side: yours, keyword: curse}}}

  - id: BSS01-027
    name: King Snake Quetzalcutl
    name_zh: 王蛇魁札尔
    rarity: R
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: {return: {in: trash, select: 1, type: spirit, keyword: [curse, bloodcurse]}}
      - {levels: [2], when: attacks, do: {destroy: {opposing: 1, cores: 1}}}

  - id: BSS01-028
    name: Pandemium of the Dark World Seven
    name_zh: 暗界七将潘德米姆
    rarity: R
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, do: {destroy: {opposing: 1, exhausted: true}}}
      - {levels: [2, 3], when: destroyed, do: {cores: 3, from: {opposing: 1, exhausted: false}, to: reserve}}
      - {levels: [3], when: destroyed, do: [discard: 5, {discard: 5, by: opponent}]}

  - id: BSS01-029
    name: Bython
    name_zh: 双头蟒
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: attacks, if: holds_soul, do: {draw: 1}}

  - id: BSS01-030
    name: Boa-trictor
    name_zh: 绞杀蚺
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 6, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}

  - id: BSS01-031
    name: Magic Swordsman Dragonaga
    name_zh: 龙蛇魔剑士
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, if: paid_soul, do: {draw: 1}}

  - id: BSS01-032
    name: Chainviper
    name_zh: 锁链蝰蛇
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]

  - id: BSS01-033
    name: Skeleviper
    name_zh: 骸骨蝰蛇
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 9000}]

  - id: BSS01-034
    name: Infernal King Curse Dragon
    name_zh: 冥王诅咒龙
    rarity: X
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 9000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do:
          - {cores: 1, from: {other: true}, to: reserve, as: drained}
          - {cores: {count: {in: drained, destroyed: true}}, from: void, to: this}
      - {levels: [2], when: attacks, do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}}

  - id: BSS01-035
    name: Dark Bishop Baculus
    name_zh: 暗黑主教巴库鲁斯
    rarity: R
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {cores: {all_but: 1}, from: either, to: reserve}}

  - id: BSS01-036
    name: Bone Scout
    name_zh: 白骨斥候
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 6, bp: 5000}]

  - id: BSS01-037
    name: Scythe Jaw
    name_zh: 镰刀颚
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}]

  - id: BSS01-038
    name: Dread Knight Nemesis
    name_zh: 恐惧骑士涅墨西斯
    rarity: X
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do:
          may: {destroy: {yours: 1}}
          then: {one_of: [{cores: {up_to: 2}, from: {opposing: 1}, to: reserve}, {draw: 2}]}
      - {levels: [2, 3], when: destroyed, do: {destroy: {opposing: 1, by: opponent}}}

  - id: BSS01-039
    name: Beldegor of the Dark World Seven
    name_zh: 暗界七将贝尔德戈
    rarity: R
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {keyword: immortal, costs: [4, 5]}
      - {levels: [1, 2], when: summoned, do: {destroy: {opposing: 1, exhausted: true, cost: 4-}}}

  - id: BSS01-040
    name: Dark Knight Mordred
    name_zh: 暗黑骑士莫德雷德
    rarity: R
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {cores: 2, from: {opposing: 1, exhausted: true}, to: reserve}}
      - {levels: [2, 3], when: attacks, do: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS01-041
    name: Dark Knight Palomides
    name_zh: 暗黑骑士帕洛米德斯
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [2, 3], when: attacks, do: {may: {attack: {opposing: 1, exhausted: true}}}}

  - id: BSS01-042
    name: Camelot Knight
    name_zh: 卡美洛骑士
    rarity: C
    type: spirit
    colors: [purple]
    cost: 1
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - {levels: [1, 2], if: holds_soul, rule: {gain: curse}}

  - id: BSS01-043
    name: Shield Knight Guardner
    name_zh: 盾骑士加德纳
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 6, bp: 6000}]
    effects:
      - levels: [2, 3]
        during: opposing_attack_step
        when: {destroyed: {side: yours, color: purple}}
        do: {refresh: this}

  - id: BSS01-044
    name: Dark Knight Aglovale
    name_zh: 暗黑骑士阿格洛瓦尔
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: destroyed, if: holds_soul, do: {draw: 1}}
      - {levels: [2], keyword: curse}

  - id: BSS01-045
    name: Werewolf Commando
    name_zh: 狼人突击队员
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}, {cores: 7, bp: 8000}]

  - id: BSS01-046
    name: Dark Lancer Cavaliere
    name_zh: 暗黑枪骑兵卡瓦列雷
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {draw: 1}}

  - id: BSS01-047
    name: Phantasm Archking Zenas
    name_zh: 幻影大王泽纳斯
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 7
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], keyword: curse}
      - {levels: [2], rule: {forbid: {blocked: {side: yours, keyword: curse}, by: {side: opposing, level: 1}}}}

  - id: BSS01-048
    name: Devilish Prankster Imp
    name_zh: 恶作剧小恶魔
    rarity: C
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Shadow}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: BSS01-049
    name: Earth Spider Demon
    name_zh: 土蜘蛛妖
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], when: attacks, if: holds_soul, do: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS01-050
    name: Illusiona
    name_zh: 幻惑兽伊露西奥娜
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    families: [Spirit Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]

  - id: BSS01-051
    name: Dualgun Mechlord Dirm Dyna
    name_zh: 双枪机神迪尔姆·戴纳
    rarity: X
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do: {may: {pay: soul, from: this}, then: {forbid: blocked, to: {yours: {count: {type: nexus}}, color: white}}}
      - levels: [2, 3]
        during: either_attack_step
        would: {destroyed: this, by: opponent, how: effect}
        instead: {may: {pay: 1}, then: {refresh: this}}

  - id: BSS01-052
    name: Fortress God Knight Odin Type-X
    name_zh: 要塞神骑奥丁X型
    rarity: R
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        during: opposing_attack_step
        when: step_begins
        if: {exists: {side: yours, type: nexus, color: white}}
        do: {refresh: this}
      - {levels: [2, 3], when: [attacks, blocks], do: {may: {return: {opposing: 1, cost: 3-}}}}

  - id: BSS01-053
    name: Sky Dragonlord Platinum
    name_zh: 天空龙君白金
    rarity: R
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 7000}, {cores: 4, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {return: {bp: 3000-}}}

  - id: BSS01-054
    name: Gun Knight Heavybarrel
    name_zh: 铳骑士重炮管
    rarity: UC
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {when: destroyed_by_opponent, do: {move: {opposing: 1, has: when_summoned}, to: bottom}}

  - id: BSS01-055
    name: Automatic Gunner
    name_zh: 自动炮手
    rarity: C
    type: spirit
    colors: [white]
    cost: 1
    reductions: [white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 4000}]

  - id: BSS01-056
    name: Satellite Falcon
    name_zh: 卫星猎鹰
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]

  - id: BSS01-057
    name: Heavy Tank Curiosity
    name_zh: 重战车好奇号
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - levels: [2]
        during: either_attack_step
        would: {destroyed: {side: yours, family: Mecha}, by: opponent, how: destroy}
        instead: {exhaust: it}

  - id: BSS01-058
    name: Type-90 Tankmobile
    name_zh: 90式机动战车
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1], keyword: armor, colors: [red, white]}
      - {levels: [2], keyword: armor, colors: [red, purple, white]}

  - id: BSS01-059
    name: Dinosaur Harrier Turborex
    name_zh: 恐龙战机涡轮暴龙
    rarity: X
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 4, bp: 9000}]
    effects:
      - {keyword: ascend, cards: {cost: 3+}}
      - levels: [1, 2, 3]
        during: opposing_attack_step
        when: step_begins
        do: {may: {require: {attacks: this, how: first}, to: {opposing: 1}, until: step}}
      - {levels: [2, 3], when: attacks, do: {return: {opposing: 1, not: {keyword: ascend}}}}

  - id: BSS01-060
    name: Pegacyone
    name_zh: 机翼天马佩加西昂
    rarity: R
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [red, purple]}
      - levels: [2, 3]
        during: opposing_attack_step
        if: holds_soul
        rule: {allow: block_exhausted, against: {side: opposing, cores: 2-}}

  - id: BSS01-061
    name: Mechabeast Fortress Naumanngard
    name_zh: 机兽要塞瑙曼加德
    rarity: R
    type: spirit
    colors: [white]
    cost: 8
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}]
    effects:
      - {when: destroyed_by_opponent, do: [draw: 3, {cores: 3, from: void, to: reserve}]}
      - {levels: [2], rule: {extra: refresh_step}}

  - id: BSS01-062
    name: Buster Fenrircannon
    name_zh: 破坏者芬里尔加农
    rarity: UC
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [2, 3], when: blocks, do: {return: {opposing: all, cost: 2-}}}

  - id: BSS01-063
    name: Raccoon Guard
    name_zh: 浣熊卫兵
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}]

  - id: BSS01-064
    name: Stream Otter
    name_zh: 溪流水獭
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [2], during: blocking, rule: {bp: 4000}}

  - id: BSS01-065
    name: Emperadore
    name_zh: 帝企鹅机兽
    rarity: C
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 6, bp: 9000}]

  - id: BSS01-066
    name: Cannon Beastmech Liomail
    name_zh: 炮兽机铠狮
    rarity: C
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [purple]}
      - {levels: [2], when: blocks, do: {move: {opposing: 1, cost: 2-}, to: top}}

  - id: BSS01-067
    name: Armored Dragonship Enterprise
    name_zh: 甲龙战舰企业号
    rarity: X
    type: spirit
    colors: [white]
    cost: 8
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 6000}, {cores: 2, bp: 9000}, {cores: 4, bp: 12000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [red, purple, white]}
      - {levels: [2, 3], when: blocks, limit: 1, do: {refresh: this}}
      - {levels: [3], rule: {gain: armor, colors: [red, purple, white], who: yours}}

  - id: BSS01-068
    name: Snowflaken
    name_zh: 雪花龙
    rarity: UC
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [red]}
      - {levels: [2], when: blocks, do: {return: {opposing: 1, keyword: [confront, curse]}}}

  - id: BSS01-069
    name: Valkyrie Mist
    name_zh: 女武神密斯特
    rarity: R
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {return: {opposing: 1, cost: 7-}}}

  - id: BSS01-070
    name: Icemaiden MK-II
    name_zh: 冰之少女二型
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}]
    effects:
      - {levels: [2], keyword: armor, colors: [purple, yellow]}

  - id: BSS01-071
    name: King Harald
    name_zh: 哈拉尔王
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        when: {blocks: {side: yours, keyword: armor}}
        do: {refresh: this}

  - id: BSS01-072
    name: Head Snow Librarian Saga
    name_zh: 雪之司书长萨迦
    rarity: UC
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 4, bp: 3000}]
    effects:
      - levels: [1, 2, 3]
        when: [attacks, blocks]
        do: [{cores: 1, from: spent, to: reserve, as: taken}, {if: {amount: taken, soul: true}, then: {bp: 3000}}]

  - id: BSS01-073
    name: Head Icemaid Fulla
    name_zh: 冰之侍女长芙拉
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2, 3]
        rule: {forbid: [{cores_removed: this, by: opponent}, {cores_removed: {side: yours, soul: true}, by: opponent}]}

  - id: BSS01-074
    name: Armored Beast Gullin Bursti
    name_zh: 铠兽古林博斯帝
    rarity: C
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Giant Beast]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}]

  - id: BSS01-075
    name: Bullet Ray
    name_zh: 子弹鳐
    rarity: C
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Flying Fish]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}]

  - id: BSS01-076
    name: Archangel Michaela
    name_zh: 大天使米迦勒
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 7
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do:
          - reveal: {count: {side: yours, type: [spirit, nexus], color: yellow}}
          - return: {in: looked, type: magic}
          - {move: looked, to: bottom}
      - levels: [2]
        during: either_attack_step
        if: holds_soul
        optional: true
        playing: {in: hand, type: magic}
        rule: {price: {free: true}}

  - id: BSS01-077
    name: "War Angel Shin, Mindeye Celestial"
    name_zh: 心眼战天使辛
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: luster}
      - {levels: [3], during: attacking, when: {used: yours}, limit: 1, do: {refresh: this}}

  - id: BSS01-078
    name: Angel Throne
    name_zh: 座天使
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {return: {in: trash, select: 1, type: magic, color: yellow, cost: 4-}}}

  - id: BSS01-079
    name: Twilight Dragonrider Flavum
    name_zh: 黄昏龙骑士弗拉乌姆
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, when: {used: yours}, do: {exhaust: {opposing: 1}}}
      - {levels: [2, 3], keyword: luster}

  - id: BSS01-080
    name: Greatbow Angel
    name_zh: 大弓天使
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, if: paid_soul, do: [draw: 2, {move: {in: hand, select: 2}, to: bottom}]}

  - id: BSS01-081
    name: Spear Angel
    name_zh: 枪之天使
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], during: either_main_step, rule: {lose: level_1, who: {type: nexus}}}

  - id: BSS01-082
    name: Luminangel Suriel
    name_zh: 光天使苏利尔
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 6000}, {cores: 3, bp: 8000}]

  - id: BSS01-083
    name: Godbeast Behemoth
    name_zh: 神兽贝希摩斯
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 8
    reductions: [yellow, yellow, yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 6000}, {cores: 2, bp: 8000}, {cores: 3, bp: 11000}]
    effects:
      - {from: hand, optional: true, playing: this, rule: {price: {count_also: {in: trash, type: spirit, cost: 2}}}}
      - levels: [2, 3]
        when: attacks
        do: {forbid: {blocked: {side: yours, cost: 2}, by: {side: opposing, level: 2+}}}

  - id: BSS01-084
    name: Heavenblade Dragon Ryute
    name_zh: 天剑龙琉特
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], during: either_main_step, rule: {divert: {cores_placed: any, to: life}, to: this}}
      - {levels: [2, 3], during: your_turn, rule: {forbid: {returned: yours, by: opponent, how: effect}}}

  - id: BSS01-085
    name: Phantom Beast King Liin
    name_zh: 幻兽王麟
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 9
    reductions: [yellow, yellow, yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: {treat: {level: 1}, to: {opposing: {count: {side: yours, family: Fabled Beast}}}}
      - levels: [3]
        when: attacks
        if: {count: {side: yours, cost: 2}, is: 3+}
        do: {forbid: {blocked: this, by: {has: effects}}, to: this}

  - id: BSS01-086
    name: Sage Beast Iberix
    name_zh: 贤兽伊贝里克斯
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 7
    reductions: [yellow, yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], during: either_attack_step, playing: {type: magic}, rule: {price: {reductions: [yellow]}}}

  - id: BSS01-087
    name: Flying Turtle
    name_zh: 飞天龟
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: [reveal: 1, return: {in: looked, type: spirit, family: Fabled Beast}, {move: looked, to: trash}]

  - id: BSS01-088
    name: Gembeast Carbulc
    name_zh: 宝石兽卡邦克
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]

  - id: BSS01-089
    name: Hippocampo
    name_zh: 马头鱼尾兽
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], keyword: blessed}

  - id: BSS01-090
    name: Gale Yale
    name_zh: 疾风耶鲁兽
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]

  - id: BSS01-091
    name: Wonderland Alice
    name_zh: 仙境爱丽丝
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 6000}, {cores: 3, bp: 7000}]
    effects:
      - {levels: [2, 3], when: attacks, do: {bp: -1000, per: yours, to: {opposing: 1}}}
      - levels: [3]
        during: either_attack_step
        if: {count: yours, is: 3+}
        would: destroyed
        instead: {may: {cores: 1, from: void, to: this}, then: {exhaust: this}}

  - id: BSS01-092
    name: Arcana Knight Hex
    name_zh: 秘仪骑士海克斯
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], during: your_attack_step, when: {cores_placed: you, to: life}, do: {draw: 1}}

  - id: BSS01-093
    name: Arcana Soldier Cinq
    name_zh: 秘仪士兵桑克
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Otherlander]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]

  - id: BSS01-094
    name: Divine Flower Queen Marigold
    name_zh: 神花女王金盏
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do:
          - {if: paid_soul, then: {may: {reveal: 5}}, else: {may: {reveal: 3}}}
          - return: {in: looked, select: 1, type: magic}
          - {move: looked, to: bottom}

  - id: BSS01-095
    name: Crafter Fairy Lepri
    name_zh: 工匠妖精莱普利
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 1
    reductions: [yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {blocked: {side: yours, keyword: luster}}
        do: {treat: {level: 1}, to: blocker, until: battle}

  - id: BSS01-096
    name: Fairy Flautist
    name_zh: 妖精长笛手
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]

  - id: BSS01-097
    name: Fairy Blacksmith
    name_zh: 妖精铁匠
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]

  - id: BSS01-098
    name: Caladrius
    name_zh: 神鸟卡拉德里乌斯
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [2], keyword: luster}

  - id: BSS01-099
    name: Pentan
    name_zh: 企鹅彭坦
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [2, 3]
        if: {happened: {used: yours}, is: 0}
        playing: {type: magic, not: burst}
        rule: {price: {less: 1}}

  - id: BSS01-100
    name: Pentan Chick
    name_zh: 企鹅宝宝
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [2]
        during: your_turn
        playing: {type: magic, not: burst}
        rule: {treat: {symbols_times: 2}, who: {side: yours, family: Lyric Bird}}

  - id: BSS01-101
    name: Volcanic Canyon
    name_zh: 火山峡谷
    rarity: UC
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: your_draw_step, rule: {extra: draw, then: {discard: 1}}}
      - {levels: [2], during: your_attack_step, rule: {bp: 1000, who: yours}}

  - id: BSS01-102
    name: Ancient Fault
    name_zh: 太古断层
    rarity: UC
    type: nexus
    colors: [red]
    cost: 5
    reductions: [red, red, red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: your_turn, rule: {treat: {symbols: [red, red]}}}
      - levels: [2]
        during: your_attack_step
        when: {wins: {side: yours, family: Terrasaur}}
        do: {destroy: {opposing: 1, shares: {bp: it}}}

  - id: BSS01-103
    name: Where Stars Are Born
    name_zh: 星辰诞生之地
    rarity: C
    type: nexus
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: placed
        do:
          - reveal: {count: {side: yours, family: Star Dragon}}
          - return: {in: looked, select: 1, type: spirit, color: red}
          - {move: looked, to: bottom}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, cost: 4+}}
        do: {destroy: {opposing: 1, bp: 1000-}}

  - id: BSS01-104
    name: Sacred Thundering Peaks
    name_zh: 雷鸣灵峰
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {destroyed: yours, how: comparison}
        do: {return: {in: trash, select: 1, type: spirit, cost: {below: {cost: it}}}}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, keyword: confront, first_attacker: true}}
        do: {refresh: it}

  - id: BSS01-105
    name: Abandoned Guillotine
    name_zh: 废弃断头台
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: your_attack_step, rule: {bp: 2000, who: {side: yours, family: Shadow}}}
      - levels: [2]
        during: your_start_step
        when: step_begins
        if: {none: {side: opposing, exhausted: true}}
        do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}

  - id: BSS01-106
    name: Netherworld Depths
    name_zh: 冥府深渊
    rarity: UC
    type: nexus
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], when: {exhausted: opposing}, do: {draw: 1}}
      - levels: [2]
        during: your_attack_step
        when: {blocked: yours}
        do: {may: {pay: 1, from: this}, then: {later: battle_end, do: {destroy: blocker}}}

  - id: BSS01-107
    name: Ancient Amethyst Palace
    name_zh: 紫水晶古殿
    rarity: C
    type: nexus
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: placed
        do:
          - {mill: 1, as: milled}
          - {if: {exists: {in: milled, type: [nexus, magic]}}, then: {cores: 1, from: {opposing: 1}, to: reserve}}
      - levels: [2]
        during: your_turn
        when: {destroyed: {side: yours, color: purple}}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: BSS01-108
    name: Rotting Swamp
    name_zh: 腐朽沼泽
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - {levels: [1, 2], during: your_attack_step, when: {destroyed: yours}, do: {draw: 1}}
      - levels: [2]
        would: {destroyed: {side: yours, family: Serpent}}
        limit: 1
        instead: {may: {discard: 1}, then: {return: it}}

  - id: BSS01-109
    name: Fortress Metropolis Naumann City
    name_zh: 要塞都市瑙曼城
    rarity: UC
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_main_step
        playing: {type: spirit, family: Machine Beast, cost: 6+}
        rule: {treat: {symbols: [white, white, white]}}
      - {levels: [2], during: opposing_turn, rule: {bp: 1000, who: yours}}

  - id: BSS01-110
    name: Infinity Mothership
    name_zh: 无限母舰
    rarity: UC
    type: nexus
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, when: step_begins, do: {cores: all, from: spent, to: reserve}}
      - levels: [2]
        during: your_core_step
        if: {exists: {side: yours, family: Mecha}}
        rule: {extra: core, instead: true}

  - id: BSS01-111
    name: Rocket City
    name_zh: 火箭都市
    rarity: C
    type: nexus
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, when: {blocks: yours}, do: {bp: 1000, to: it}}
      - {levels: [2], during: opposing_turn, when: {draws: opponent, how: effect}, do: {discard: 1, by: opponent}}

  - id: BSS01-112
    name: Forest of Steel Leaves
    name_zh: 钢叶之森
    rarity: C
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        if: {exists: burst}
        rule:
          forbid:
            destroyed: {side: yours, type: nexus, color: white}
            by: {side: opposing, type: [spirit, magic], color: red}
            how: effect
      - {levels: [2], when: {destroyed: yours, by: opponent}, do: {return: {opposing: 1, type: nexus}}}

  - id: BSS01-113
    name: Phantasmal Paradise
    name_zh: 幻兽乐园
    rarity: UC
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: your_main_step
        when: {summoned: {side: yours, family: Fabled Beast}}
        do: {may: {exhaust: this}, then: {draw: 1}}
      - {levels: [2], during: your_attack_step, rule: {bp: 1000, who: {side: yours, family: Fabled Beast}}}

  - id: BSS01-114
    name: Blessed Cathedral
    name_zh: 祝福大圣堂
    rarity: UC
    type: nexus
    colors: [yellow]
    cost: 4
    reductions: [yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 3}]
    effects:
      - levels: [1, 2]
        during: either_attack_step
        when: {destroyed: {side: yours, color: yellow}}
        do: {cores: 1, from: void, to: reserve}
      - {levels: [2], during: either_attack_step, when: {destroyed: {side: yours, color: yellow}}, do: {draw: 1}}

  - id: BSS01-115
    name: Flying Ark
    name_zh: 飞天方舟
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: your_attack_step, rule: {bp: 2000, who: {side: yours, keyword: luster}}}
      - levels: [2]
        during: opposing_attack_step
        when: {destroyed: {side: yours, keyword: luster}}
        do: {return: {in: it, select: 1, present: true}}

  - id: BSS01-116
    name: Green Field of the Victor
    name_zh: 胜者的绿野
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
        if: {none: {side: yours, not: {color: yellow}}}
        rule: {bp: 1000, who: yours}
      - levels: [2]
        during: your_start_step
        when: step_begins
        if: [{exists: yours}, {cost: yours, take: highest, is: {cost: yours, take: lowest}}]
        do: {bp: -2000, to: {opposing: 1}}

  - id: BSS01-117
    name: Big Bang Energy
    name_zh: 大爆炸能量
    rarity: R
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - {timing: main, do: {treat: {cost: life}, who: {in: hand, type: spirit, family: Star Dragon}}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS01-118
    name: Starblessed Draw
    name_zh: 星佑抽牌
    rarity: UC
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - {burst: summon_effect_resolved, do: {draw: 2}, then: main}
      - {timing: main, do: {draw: 2}}

  - id: BSS01-119
    name: Volcanic Break
    name_zh: 火山爆破
    rarity: UC
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red]
    effects:
      - timing: [main, flash]
        do: {if: paid_soul, then: {destroy: {opposing: 1, bp: 6000-}}, else: {destroy: {opposing: 1, bp: 3000-}}}

  - id: BSS01-120
    name: Flame Breath
    name_zh: 火焰吐息
    rarity: C
    type: magic
    colors: [red]
    cost: 3
    reductions: [red]
    effects:
      - {burst: summon_effect_resolved, do: {destroy: {opposing: 1, bp: 4000-}}, then: flash}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS01-121
    name: Burning Force
    name_zh: 燃烧之力
    rarity: C
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red]
    effects:
      - {timing: main, do: {destroy: {opposing: 1, type: nexus}}}
      - {timing: [main, flash], do: {destroy: {opposing: 2, bp: 3000-}}}

  - id: BSS01-122
    name: Deadly Balance
    name_zh: 死亡天平
    rarity: R
    type: magic
    colors: [purple]
    cost: 3
    reductions: [purple, purple]
    effects:
      - timing: [main, flash]
        do:
          - {select: 1, side: opposing, by: opponent, as: theirs}
          - {select: 1, side: yours, as: mine}
          - destroy: [theirs, mine]

  - id: BSS01-123
    name: Burst Venom
    name_zh: 爆裂毒液
    rarity: UC
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - {burst: spirit_destroyed, do: {cores: {all_but: 1}, from: {select: 1}, to: reserve}, then: flash}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS01-124
    name: Poison Mist
    name_zh: 毒雾
    rarity: UC
    type: magic
    colors: [purple]
    cost: 5
    reductions: [purple, purple, purple]
    effects:
      - timing: main
        do:
          gain: {when: attacks, do: {may: {attack: {opposing: 1, exhausted: true}}}}
          to: {yours: all, keyword: curse}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS01-125
    name: Core Theft
    name_zh: 晶核窃取
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple, purple]
    effects:
      - timing: [main, flash]
        do:
          - {select: 1, side: opposing, as: chosen}
          - {discard: any, as: discarded}
          - {cores: {amount: discarded}, from: chosen, to: spent}

  - id: BSS01-126
    name: Dark Matter
    name_zh: 暗物质
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - {burst: life_lost, do: {return: {in: trash, select: 1, type: spirit, cost: 4-}}, then: main}
      - {timing: main, do: {destroy: {select: 1, exhausted: true, cost: 4-}}}

  - id: BSS01-127
    name: Absolute Ice Shield
    name_zh: 绝对冰盾
    rarity: R
    type: magic
    colors: [white]
    cost: 4
    reductions: [white]
    effects:
      - {burst: life_lost, do: {cores: 1, from: reserve, to: life}, then: flash}
      - {timing: flash, do: {end: attack_step}}

  - id: BSS01-128
    name: Regain
    name_zh: 重整旗鼓
    rarity: UC
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white, white]
    effects:
      - {timing: [main, flash], do: {refresh: {yours: 1, attacking: false}}}

  - id: BSS01-129
    name: Counter Sword
    name_zh: 反击之剑
    rarity: UC
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    effects:
      - {burst: summon_effect_resolved, do: {move: {opposing: 1}, to: top}, then: main}
      - {timing: main, do: {cores: 1, from: void, to: life}}

  - id: BSS01-130
    name: Suppression
    name_zh: 压制
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - timing: [main, flash]
        do: [{bp: 3000, to: {select: 1, as: chosen}}, {if: paid_soul, then: {allow: block_exhausted, to: chosen}}]

  - id: BSS01-131
    name: Dream Blizzard
    name_zh: 梦幻暴风雪
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - {timing: main, do: {return: {type: nexus}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS01-132
    name: Royal Potion
    name_zh: 皇家药水
    rarity: R
    type: magic
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    effects:
      - {timing: [main, flash], do: {refresh: {yours: all, cost: 2}}}

  - id: BSS01-133
    name: Angelic Pressure
    name_zh: 天使威压
    rarity: UC
    type: magic
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    effects:
      - {timing: [main, flash], do: {bp: -3000, to: {opposing: 1}}}

  - id: BSS01-134
    name: Ascension Zero
    name_zh: 升华归零
    rarity: UC
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, yellow, yellow]
    effects:
      - {burst: summon_effect_resolved, do: {treat: {level: 1}, to: opposing}, then: flash}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS01-135
    name: Gleam of Hope
    name_zh: 希望微光
    rarity: C
    type: magic
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    effects:
      - {timing: [main, flash], do: [draw: 1, {bp: 1000, to: {yours: all, keyword: [luster, blessed]}}]}

  - id: BSS01-136
    name: Exhaust Nexus
    name_zh: 核心耗竭
    rarity: C
    type: magic
    colors: [yellow]
    cost: 7
    reductions: [yellow, yellow, yellow, yellow, yellow]
    effects:
      - {burst: summon_effect_resolved, do: {bp: -1000, per: {side: opposing, type: nexus}, to: opposing}, then: flash}
      - {timing: [main, flash], do: {bp: -3000, to: opposing}}
