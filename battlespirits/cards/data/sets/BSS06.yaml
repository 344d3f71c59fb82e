# How to read and write this file: docs/writing-cards.md
cards:
  - id: BSS06-001
    name: Absolute Divinity Amaterasu Dragon
    name_zh: 绝对神天照龙
    rarity: X
    type: spirit
    colors: [red]
    cost: 10
    symbols: [red, red, red]
    families: [Crystal Divinity]
    levels: [{cores: 1, bp: 10000}, {cores: 3, bp: 20000}, {cores: 5, bp: 30000}]
    effects:
      - {keyword: ascend, cards: {family: Skybinder}, amount: 2}
      - {levels: [1, 2, 3], when: summoned, if: {symbols: {side: yours, type: any}, is: 10+}, do: {destroy: opposing}}
      - {levels: [2, 3], keyword: astral}

  - id: BSS06-002
    name: Taurus Dragon Aldebaran Minos
    name_zh: 金牛龙毕宿米诺斯
    rarity: R
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    symbols: [red]
    families: [Lightguider, Dragonoid]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        rule: {allow: link_twice, who: {side: yours, family: Lightguider}}
      - {levels: [2, 3], during: attacking, when: battle_ends, do: {refresh: {side: yours, keyword: link}}}

  - id: BSS06-003
    name: Warlord Liu Wan
    name_zh: 武将刘万
    rarity: UC
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, green, blue]
    symbols: [red]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 3000}]
    effects:
      - {levels: [1], keyword: link, cards: {cost: 4+}}
      - {levels: [1], when: links, do: [draw: 1, destroy: {opposing: 1, bp: 4000-}]}

  - id: BSS06-004
    name: Spearbeast Ballista
    name_zh: 枪兽弩炮
    rarity: R
    type: spirit
    colors: [red]
    cost: 6
    reductions: [red, red, blue, blue]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 4000}]
    effects:
      - levels: [1]
        when: summoned
        do:
          one_of:
            - destroy: {opposing: 2, bp: 4000-}
            - - {select: 1, side: opposing, bp: 4000-, as: first}
              - {select: 1, side: opposing, type: nexus, not: first, as: second}
              - destroy: [first, second]
      - {levels: [1], keyword: link, cards: {cost: 5+}}
      - {levels: [1], during: linked, rule: {gain: confront, who: linked}}

  - id: BSS06-005
    name: Spirit Mount Black Beauty
    name_zh: 灵驹黑美人
    rarity: UC
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, green, blue]
    symbols: [red]
    families: [Skybinder, Emperor Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: astral}
      - levels: [2, 3]
        during: attacking
        when: {life_lost: opponent, by: this, how: attack}
        do: {destroy: {opposing: 1, type: nexus}}

  - id: BSS06-006
    name: Musket Dog Dasher
    name_zh: 火枪犬达夏
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 7, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}

  - id: BSS06-007
    name: Euparlance
    name_zh: 长枪派克鳄
    rarity: C
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [2], keyword: confront}

  - id: BSS06-008
    name: Tricerasoldier
    name_zh: 三角龙士兵
    rarity: C
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 5, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], during: your_attack_step, if: {life: opponent, is: 4+}, rule: {treat: {level: 3}}}

  - id: BSS06-009
    name: Solar Winds Dragon
    name_zh: 太阳风龙
    rarity: C
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {return: {in: trash, select: 1, type: spirit, keyword: link}}}

  - id: BSS06-010
    name: Warrior Dragon Rindo
    name_zh: 武者龙龙胆
    rarity: UC
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, green, blue]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - levels: [2, 3]
        when: attacks
        do:
          - destroy: {opposing: 1, bp: 4000-}
          - {chain: green, then: {cores: 1, from: void, to: this}}
          - {chain: blue, then: [draw: 2, discard: 2]}

  - id: BSS06-011
    name: Dragon Warlord Skyfall Owari
    name_zh: 龙武将天崩尾张
    rarity: X
    type: spirit
    colors: [red, green]
    cost: 7
    reductions: [red, red, green, green]
    symbols: [red/green]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {attacks: {side: yours, color: green}}
        do: {cores: 1, from: void, to: this}
      - {levels: [2, 3], during: your_attack_step, when: {attacks: {side: yours, color: red}}, do: {draw: 1}}
      - levels: [3]
        when: attacks
        do:
          - {select: 1, side: opposing, as: chosen}
          - {if: {exists: {in: chosen, bp: 6000-}}, then: {destroy: chosen}, else: {exhaust: {in: chosen, bp: 7000+}}}

  - id: BSS06-012
    name: Arbor Dragonoid Century Dragron
    name_zh: 百年树龙人
    rarity: R
    type: spirit
    colors: [red, green]
    cost: 6
    reductions: [red, red, green, green]
    symbols: [red/green]
    families: [Dragonoid, Leaf Kindred]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 5, bp: 10000}]
    effects:
      - agile
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [2, 3], during: attacking, when: {life_lost: opponent, by: this}, do: {draw: {minus: [4, hand]}}}

  - id: BSS06-013
    name: Samurai Dragron
    name_zh: 龙人武士
    rarity: UC
    type: spirit
    colors: [red, green]
    cost: 4
    reductions: [red, red, green]
    symbols: [red/green]
    families: [Dragonoid]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 7000}]
    effects:
      - agile
      - levels: [1, 2]
        when: attacks
        do: {cores: 1, from: void, to: {yours: 1, other: true, family: [Dragonoid, Leaf Kindred]}}

  - id: BSS06-014
    name: Punchbeast Kingaroo
    name_zh: 拳兽袋鼠王
    rarity: C
    type: spirit
    colors: [red, green]
    cost: 3
    reductions: [red, green]
    symbols: [red/green]
    families: [Emperor Beast, Wildsoul]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - agile

  - id: BSS06-015
    name: Hyades Dragon
    name_zh: 毕星团龙
    rarity: C
    type: spirit
    colors: [red, green]
    cost: 8
    reductions: [red, red, red, green, green, green]
    symbols: [red, green]
    families: [Star Dragon, Wildsoul]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 9000}, {cores: 5, bp: 13000}]

  - id: BSS06-016
    name: Agarwood Demon Ranjatai
    name_zh: 沉香鬼兰奢待
    rarity: X
    type: spirit
    colors: [purple]
    cost: 13
    reductions: [purple, purple, purple, purple, purple, purple]
    symbols: [purple]
    families: [Skybinder, Familiar]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 12000}, {cores: 6, bp: 17000}]
    effects:
      - {playing: this, rule: {price: {less: {times: [2, count: {in: trash, keyword: astral}]}}}}
      - {levels: [1, 2, 3], keyword: astral, during: attacking}
      # Three different spirits.
      - levels: [2, 3]
        when: attacks
        do:
          - {select: 1, side: opposing, exhausted: true, as: first}
          - {select: 1, side: opposing, cores: 1, not: first, as: second}
          - {select: 1, side: opposing, colors: 1, not: [first, second], as: third}
          - destroy: [first, second, third]

  - id: BSS06-017
    name: Dread Conjuration Garan
    name_zh: 凶式神伽蓝
    rarity: R
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, yellow, white]
    symbols: [purple]
    families: [Familiar]
    levels: [{cores: 1, bp: 4000}]
    effects:
      - {levels: [1], when: summoned, do: {cores: {all_but: 1}, from: {opposing: 1}, to: reserve}}
      - {levels: [1], keyword: link, cards: {cost: 3+}}
      - {levels: [1], during: linked, rule: {gain: curse, who: linked}}

  - id: BSS06-018
    name: Secret Surveyor Murasaki
    name_zh: 隐秘观星者紫
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [red, purple, yellow, white, green, blue]
    symbols: [purple]
    families: [Surveyor, Spirit Beast]
    levels: [{cores: 1, bp: 5000}, {cores: 2, bp: 8000}]
    effects:
      - {playing: this, if: {exists: {side: opposing, family: Skybinder}}, rule: {price: {cost: 3}}}
      - {levels: [2], during: either_attack_step, rule: {gain: astral, who: {side: yours, family: Surveyor, cores: 2+}}}

  - id: BSS06-019
    name: Violet Haze Boar
    name_zh: 紫霞野猪
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, green, green]
    symbols: [purple]
    families: [Spirit Beast]
    levels: [{cores: 1, bp: 3000}]
    effects:
      - {levels: [1], keyword: link, cards: {has: no_effects}}
      - {levels: [1], when: links, do: {destroy: {opposing: 1, exhausted: true}}}

  - id: BSS06-020
    name: Fallen Monk Kokugo
    name_zh: 破戒僧黑业
    rarity: UC
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, red, white]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do:
          - {cores: {all_but: 1}, from: {opposing: all, colors: 1}, to: reserve}
          - {chain: white, then: {return: {opposing: 1, bp: 6000-}}}
          - {chain: red, then: {destroy: {opposing: 1, type: nexus, by: opponent}}}

  - id: BSS06-021
    name: Illusionist Simon
    name_zh: 幻术师西蒙
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple, white]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: [{mill: 4, as: milled}, {if: {exists: {in: milled, color: white}}, then: {draw: 1}}]
      - levels: [2]
        when: destroyed
        do: {may: {play: {in: trash, type: spirit, keyword: link, cost: 4-}, free: true}}

  - id: BSS06-022
    name: Dark Mountain Ascetic Kurama
    name_zh: 暗山伏鞍马
    rarity: C
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}

  - id: BSS06-023
    name: Conjured Crane
    name_zh: 式神纸鹤
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 2000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {draw: 1}}

  - id: BSS06-024
    name: Armored Conjuration
    name_zh: 铠甲式神
    rarity: C
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {keyword: immortal, costs: [0, 1, 2]}

  - id: BSS06-025
    name: Conjured Puppet Empty Karma
    name_zh: 式神傀儡空业
    rarity: C
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple, yellow, white]
    symbols: [purple]
    families: [Skybinder, Shadow]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], when: attacks, do: {cores: 1, from: {opposing: 1}, to: reserve}}
      - {levels: [2], keyword: astral}

  - id: BSS06-026
    name: Onmyoji Abe-no-Covenant
    name_zh: 阴阳师安倍圣约
    rarity: X
    type: spirit
    colors: [purple, white]
    cost: 6
    reductions: [purple, purple, white, white]
    symbols: [purple/white]
    families: [Nightling, Android]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [mill: 3, may: {play: {in: trash, type: spirit, keyword: link}, free: true}]
      - {levels: [2, 3], during: attacking, when: {destroyed: either}, do: {draw: 1}}

  - id: BSS06-027
    name: Talisman Technician Maitreya
    name_zh: 符咒技师弥勒
    rarity: R
    type: spirit
    colors: [purple, white]
    cost: 4
    reductions: [purple, white]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: [draw: 1, {chain: white, then: {return: {opposing: 1, cores: 2-}}}]}

  - id: BSS06-028
    name: Networked Wardmancer Hannya
    name_zh: 电网结界师般若
    rarity: UC
    type: spirit
    colors: [purple, white]
    cost: 5
    reductions: [purple, purple, white, white]
    symbols: [purple/white]
    families: [Nightling]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {may: {discard: {type: spirit, keyword: link}}, then: {draw: 2}}}
      - {levels: [2, 3], during: attacking, when: linked, do: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: BSS06-029
    name: Bonodile
    name_zh: 白骨鳄
    rarity: C
    type: spirit
    colors: [purple, white]
    cost: 2
    reductions: [purple, white]
    symbols: [purple/white]
    families: [Undead]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]

  - id: BSS06-030
    name: Hitgirl Nagi
    name_zh: 杀手少女凪
    rarity: X
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Skybinder, Fair Folk]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {bp: -4000, to: {opposing: 1, as: weakened}}
          - {if: {exists: {in: weakened, destroyed: true}}, then: {activate: feast}}
      - {levels: [2, 3], if: {exists: {side: yours, token: true}}, rule: {gain: astral}}

  - id: BSS06-031
    name: Gamer Angel Tokiel
    name_zh: 电玩天使托基尔
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow, yellow, blue]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [{mill: 7, as: milled}, {play: {in: milled, type: magic, name: Cooking}, free: true}]
      - levels: [2, 3]
        during: your_attack_step
        when: {attacks: {side: yours, token: true}}
        do: {bp: -5000, to: {opposing: 1}}

  - id: BSS06-032
    name: Holy Avian Thunderbird
    name_zh: 圣禽雷鸟
    rarity: R
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, white, blue]
    symbols: [yellow]
    families: [Frolicker]
    levels: [{cores: 1, bp: 2000}]
    effects:
      - {levels: [1], keyword: link, cards: {cost: 5+}}
      - levels: [1]
        when: links
        do:
          - {bp: -4000, to: {opposing: 1, as: weakened}}
          - {later: {destroyed: weakened, how: bp}, once: true, do: {refresh: linked}}

  - id: BSS06-033
    name: Canis Commander Cu Sith
    name_zh: 犬将库西
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], keyword: blessed}
      - levels: [2, 3]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, keyword: blessed}, by: {side: opposing, level: [2, 3]}}}

  - id: BSS06-034
    name: Electrum Guardians
    name_zh: 琥珀金守护兽
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, purple, blue]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do:
          - refresh: {yours: 1, cost: 3-}
          - {chain: purple, then: {cores: 1, from: {opposing: all, exhausted: true}, to: reserve}}
          - {chain: blue, then: {cores: 1, from: void, to: {yours: 1, type: nexus}}}

  - id: BSS06-035
    name: Goldfish Gargoyle
    name_zh: 金鱼石像鬼
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {treat: {level: 1}, to: {opposing: 1}}}

  - id: BSS06-036
    name: Racer Pentan
    name_zh: 企鹅赛车手
    rarity: UC
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow, white, white]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 2000}]
    effects:
      - {levels: [1], when: summoned, do: {play: {in: trash, type: spirit, cost: 2}, count: 2, free: true}}
      - {levels: [1], keyword: link, cards: {cost: 4+}}
      - {levels: [1], during: linked, rule: {gain: luster, who: linked}}

  - id: BSS06-037
    name: Cape Pentan
    name_zh: 披风企鹅
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [2, 3], keyword: luster}

  - id: BSS06-038
    name: Poet Pentan
    name_zh: 企鹅诗人
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], keyword: blessed}

  - id: BSS06-039
    name: Watermelonman Smash
    name_zh: 西瓜人斯玛修
    rarity: C
    type: spirit
    colors: [yellow]
    cost: 6
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Wanderfae]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: paid_soul, do: {return: {in: trash, select: 1, type: magic}}}

  - id: BSS06-040
    name: "Wrestler Golem & Misaki"
    name_zh: 摔角魔像与美咲
    rarity: X
    type: spirit
    colors: [yellow, blue]
    cost: 5
    reductions: [yellow, yellow, blue, blue]
    symbols: [yellow/blue]
    families: [Angel, Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: [{mill: 5, as: milled}, return: {in: milled, select: 1, name: Cooking}]}
      - levels: [2, 3]
        when: attacks
        do: [{select: 1, side: yours, token: true, as: chosen}, destroy: {opposing: 1, bp: {max: {bp: chosen}}}]

  - id: BSS06-041
    name: Sushi Fairy
    name_zh: 寿司妖精
    rarity: UC
    type: spirit
    colors: [yellow, blue]
    cost: 4
    reductions: [yellow, blue, blue]
    symbols: [yellow/blue]
    families: [Fair Folk]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2, 3]
        when: {destroyed: {side: yours, family: Supsprite, soul: true}}
        do: {bp: -10000, to: {opposing: 1}}

  - id: BSS06-042
    name: Vodyanoy
    name_zh: 水妖沃佳诺伊
    rarity: C
    type: spirit
    colors: [yellow, blue]
    cost: 2
    reductions: [yellow, blue]
    symbols: [yellow/blue]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]

  - id: BSS06-043
    name: Pomelo
    name_zh: 柚子企鹅
    rarity: C
    type: spirit
    colors: [yellow, blue]
    cost: 6
    reductions: [yellow, yellow, yellow, blue, blue, blue]
    symbols: [yellow, blue]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {playing: this, rule: {price: {count_only: {side: yours, family: [Wanderfae, Supsprite]}}}}

  - id: BSS06-044
    name: VR Administrator Mihotsu-hime
    name_zh: 虚拟管理员三穗津姬
    rarity: X
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Skybinder, Ice Princess]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 6000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: [reveal: 4, return: {in: looked, select: 1, type: spirit, keyword: link}, {move: looked, to: trash}]
      - {levels: [2], during: attacking, if: linked, rule: {gain: astral}}

  - id: BSS06-045
    name: Virtual Diva Calista
    name_zh: 虚拟歌姬卡莉斯塔
    rarity: UC
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      # No Ice Princess has Link, so she is the attacker. BSS06-019's is the one Link that asks for no cost.
      - levels: [1, 2]
        during: your_attack_step
        if: {exists: {in: attacker, family: Ice Princess}}
        rule: {allow: link_freely, who: {side: yours, not: {card: BSS06-019}}}
        text:
          en: In your attack step, a Link that asks for a cost also fits your attacking Ice Princess spirits.
          zh: 己方攻击阶段中，己方「冰姬」战魂攻击时，无视【链接】的费用条件。

  - id: BSS06-046
    name: Moonlight Princess Mani
    name_zh: 月光姬玛尼
    rarity: C
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2]
        during: opposing_attack_step
        rule: {allow: block_exhausted, against: {side: opposing, linked: false}}

  - id: BSS06-047
    name: Mecha Warlord Gyoten
    name_zh: 机甲武将晓天
    rarity: R
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, purple, green]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 4000}]
    effects:
      - {levels: [1], keyword: link, cards: {cost: 5+}}
      - {levels: [1], during: linked, when: {blocks: opposing}, do: {refresh: this}}

  - id: BSS06-048
    name: Badger Panzer
    name_zh: 獾式战车
    rarity: UC
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: [attacks, blocks]
        do:
          - refresh: {select: 1, keyword: link}
          - {chain: purple, then: {gain: curse, until: battle}}
          - {chain: yellow, then: {forbid: {blocked: this, by: {level: 1}}, to: this, until: battle}}

  - id: BSS06-049
    name: Yakmobile
    name_zh: 牦牛机车
    rarity: UC
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white, red, red]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}]
    effects:
      - {levels: [1], when: summoned, do: {return: {opposing: 1, bp: 5000-}}}
      - {levels: [1], keyword: link, cards: {cost: 4+}}
      - levels: [1]
        when: links
        do:
          gain: armor
          colors: [white]
          to: linked
          until: battle
          while: {exists: {in: source, present: true, linked: true}}

  - id: BSS06-050
    name: Dark Bison
    name_zh: 暗黑野牛
    rarity: C
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: destroyed
        do: {may: {play: {in: hand, type: spirit, keyword: link, cost: 4-}, free: true}}

  - id: BSS06-051
    name: Mecharmor Sword Saint Minotaur
    name_zh: 机铠剑圣弥诺陶
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]
    effects:
      - levels: [1, 2]
        when: destroyed
        do: {may: {play: {in: hand, type: spirit, keyword: link, cost: 5-}, free: true}}

  - id: BSS06-052
    name: Three Block Savant
    name_zh: 三连方块贤者
    rarity: C
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [purple, white]}
      - {levels: [2], keyword: armor, colors: [red, blue]}

  - id: BSS06-053
    name: Conjuring Machine Minazuki
    name_zh: 式神机水无月
    rarity: X
    type: spirit
    colors: [white, purple]
    cost: 7
    reductions: [white, white, white, purple, purple, purple]
    symbols: [white/purple]
    families: [Android, Nightling]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 4, bp: 11000}]
    effects:
      - {from: hand, optional: true, playing: this, rule: {treat: {symbol_colors: [white, purple]}, who: {side: yours, keyword: link}}}
      - {levels: [1, 2, 3], when: destroyed, do: {may: {play: {in: [hand, trash], type: spirit, cost: 6-}, free: true}}}
      - levels: [3]
        during: opposing_attack_step
        when: step_begins
        do: {may: {return: {yours: 1, as: taken}}, then: {return: {opposing: 1, cost: {max: {cost: taken}}}}}

  - id: BSS06-054
    name: Outraged Max
    name_zh: 暴怒麦克斯
    rarity: UC
    type: spirit
    colors: [white, purple]
    cost: 3
    reductions: [white, white, purple]
    symbols: [white/purple]
    families: [Android]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], during: either_attack_step, rule: {treat: {cost: 5}}}
      - {levels: [2], rule: {allow: link_blocking, who: yours}}

  - id: BSS06-055
    name: Conjuration Puppet Knight
    name_zh: 式神傀儡骑士
    rarity: R
    type: spirit
    colors: [white, purple]
    cost: 8
    reductions: [white, white, white, white, purple, purple]
    symbols: [white]
    families: [Machine Beast, Shadow]
    levels: [{cores: 1, bp: 7000}, {cores: 3, bp: 11000}]
    effects:
      - when: destroyed_by_opponent
        do:
          - mill: 3
          - draw: 3
          - chain: purple
            then:
              - {cores: 3, from: {opposing: 1, pick: true}, to: reserve, as: drained}
              - {if: {exists: {in: drained, destroyed: true}}, then: {cores: 2, from: void, to: reserve}}
      - {levels: [2], when: [attacks, blocks], do: {cores: 1, from: void, to: this}}

  - id: BSS06-056
    name: Dark Caribou
    name_zh: 暗黑驯鹿
    rarity: C
    type: spirit
    colors: [white, purple]
    cost: 3
    reductions: [white, purple]
    symbols: [white/purple]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 5000}]

  - id: BSS06-057
    name: Dark Goddess Nemain
    name_zh: 暗黑女神涅曼
    rarity: C
    type: spirit
    colors: [white, purple]
    cost: 4
    reductions: [white, white, purple]
    symbols: [white/purple]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], during: your_attack_step, if: {none: {side: yours, keyword: link}}, rule: {forbid: attacks}}
      - {levels: [2], keyword: armor, colors: [purple, white]}

  - id: BSS06-058
    name: Smokemaster Nicotiana Tamba
    name_zh: 烟术师烟草丹波
    rarity: X
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Skybinder, Leaf Kindred]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - agile
      - {levels: [1, 2], during: either_attack_step, when: {summoned: yours}, do: {gain: astral}}

  - id: BSS06-059
    name: Scorpoknight Antares Skoll
    name_zh: 天蝎骑士心宿斯库尔
    rarity: R
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green]
    symbols: [green]
    families: [Lightguider, Carapite]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2], keyword: gale, amount: 2}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Lightguider}, how: attack}
        do: {may: {pay: 1, from: reserve}, then: {return: {opposing: 2, symbols: 1}}}

  - id: BSS06-060
    name: Tiny Samurai Antman Issun
    name_zh: 蚁人小武士一寸
    rarity: UC
    type: spirit
    colors: [green]
    cost: 2
    reductions: [green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: attacks
        do: {may: {link: {yours: 1, other: true, keyword: link, exhausted: false}, to: this}}

  - id: BSS06-061
    name: Stickbug Shooter
    name_zh: 竹节虫射手
    rarity: C
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, red, blue]
    symbols: [green]
    families: [Plantfolk]
    levels: [{cores: 1, bp: 5000}]
    effects:
      - {levels: [1], keyword: link, cards: {cost: 5+}}
      - levels: [1]
        during: linked
        when: {destroyed: opposing, how: comparison}
        do: {cores: 1, from: life, of: opponent, to: spent}

  - id: BSS06-062
    name: Bladeemperor Bug Grand Stag
    name_zh: 剑皇虫大锹形
    rarity: UC
    type: spirit
    colors: [green]
    cost: 7
    reductions: [green, green, red, red, white, white]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 7000}, {cores: 2, bp: 8000}, {cores: 4, bp: 10000}]
    effects:
      - swift
      - levels: [2, 3]
        when: attacks
        do:
          - bp: 3000
          - {chain: red, then: {draw: 1}}
          - {chain: white, then: {forbid: {selected: this, by: {side: opposing, type: magic}}, to: this, until: battle}}

  - id: BSS06-063
    name: Slim Redstag
    name_zh: 细身红锹甲
    rarity: C
    type: spirit
    colors: [green]
    cost: 1
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - swift

  - id: BSS06-064
    name: Tamamush
    name_zh: 吉丁玉虫
    rarity: C
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 1000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {cores: 1, from: void, to: spent}}

  - id: BSS06-065
    name: Lancehawk Spineed Hayato
    name_zh: 枪鹰针尾隼人
    rarity: UC
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, yellow, yellow]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}]
    effects:
      - {levels: [1], when: summoned, if: paid_soul, do: {may: {discard: all}, then: {draw: opposing_hand}}}
      - {levels: [1], keyword: link, cards: {cost: 4+}}
      - {levels: [1], during: linked, rule: {gain: gale, amount: 1, who: linked}}

  - id: BSS06-066
    name: Heavenly Footless-fowl
    name_zh: 天界无足鸟
    rarity: C
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {cores: 1, from: void, to: this}}
      - {levels: [2], keyword: gale, amount: 2}

  - id: BSS06-067
    name: Woodpath Ninja Hagakure Hanzo
    name_zh: 林道忍者叶隐半藏
    rarity: X
    type: spirit
    colors: [green, red]
    cost: 5
    reductions: [green, green, red, red]
    symbols: [red/green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - agile
      - {levels: [1, 2], when: summoned, do: {exhaust: {opposing: any, total: {bp: 10000}}}}
      - {levels: [2], timing: flash, during: opposing_attack_step, do: {play: {in: hand, type: spirit, keyword: agile}}}

  - id: BSS06-068
    name: Summoning Ninja Lotusmaru
    name_zh: 通灵忍者莲丸
    rarity: UC
    type: spirit
    colors: [green, red]
    cost: 5
    reductions: [green, green, red]
    symbols: [red/green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - agile
      - {levels: [1, 2, 3], when: summoned, do: {token: TOKEN-ANTMAN}}

  - id: BSS06-069
    name: Giantwood Wyrm Millennium Dragon
    name_zh: 巨木千年龙
    rarity: R
    type: spirit
    colors: [green, red]
    cost: 8
    reductions: [green, green, green, red, red, red]
    symbols: [red/green]
    families: [Plantfolk, Ancient Dragon]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}, {cores: 6, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          may: {return: {yours: 1}}
          then:
            - reveal: 5
            - may: {play: {in: looked, type: spirit, keyword: agile}, count: 3, free: true}
            - {move: looked, to: trash}
      - levels: [2, 3]
        during: opposing_attack_step
        when: step_begins
        do: {may: {discard: {color: red}}, then: {exhaust: {opposing: 1}}}

  - id: BSS06-070
    name: Forest Scout Pheasant
    name_zh: 森林斥候雉鸡
    rarity: C
    type: spirit
    colors: [green, red]
    cost: 1
    reductions: [green, red]
    symbols: [red/green]
    families: [Preybird]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]

  - id: BSS06-071
    name: Tanugreen
    name_zh: 绿狸
    rarity: C
    type: spirit
    colors: [green, red]
    cost: 3
    reductions: [green, green, red]
    symbols: [red/green]
    families: [Wildsoul]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}]
    effects:
      - agile
      - swift

  - id: BSS06-072
    name: Raging Beast Sharkape
    name_zh: 狂兽鲨猿
    rarity: X
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue, blue]
    symbols: [blue, blue]
    families: [Skybinder, Aberration]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 10000}, {cores: 6, bp: 12000}]
    effects:
      - {keyword: ascend, cards: {family: Skybinder}}
      - {levels: [1, 2, 3], keyword: astral}
      - {levels: [2, 3], during: attacking, when: blocked, do: {mill: 7, of: opponent}}

  - id: BSS06-073
    name: Gandharan Hydra
    name_zh: 犍陀罗九头蛇
    rarity: R
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, red, yellow]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 3000}]
    effects:
      - {levels: [1], keyword: link, cards: {cost: 5+}}
      - {levels: [1], when: links, do: {may: {exhaust: {yours: 1, type: nexus}}, then: {refresh: linked}}}

  - id: BSS06-074
    name: Falco-Panther
    name_zh: 隼豹
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 3
    reductions: [blue, yellow, green]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}, {cores: 6, bp: 6000}]
    effects:
      - levels: [2, 3]
        when: attacks
        do:
          - {mill: 3, of: opponent}
          - {chain: yellow, then: {move: {in: trash, select: 1, type: magic}, to: top}}
          - {chain: green, then: {exhaust: {opposing: 1, by: opponent}}}

  - id: BSS06-075
    name: Mi-Gyo
    name_zh: 米戈鱼
    rarity: C
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - {from: hand, if: {none: yours}, rule: {treat: {cost: 3}}}

  - id: BSS06-076
    name: Scales Giant Kiffa Libra
    name_zh: 天秤巨人基法
    rarity: R
    type: spirit
    colors: [blue]
    cost: 9
    reductions: [blue, blue, blue, blue, blue, blue]
    symbols: [blue]
    families: [Lightguider, War God]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 9000}, {cores: 6, bp: 13000}]
    effects:
      - optional: true
        playing: this
        rule: {treat: {symbol_colors: [blue]}, who: {side: yours, any: [{family: Lightguider}, {type: nexus}]}}
      - {levels: [2, 3], when: attacks, do: {mill: opposing_trash, of: opponent}}

  - id: BSS06-077
    name: Water Golem
    name_zh: 流水魔像
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 5
    reductions: [blue, blue, yellow, green]
    symbols: [blue]
    families: [Skybinder, Golem]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 5000}, {cores: 5, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do: [{destroy: {opposing: 1}, as: slain}, {draw: {times: [2, symbols: slain]}, by: opponent}]
      - {levels: [2, 3], keyword: astral}

  - id: BSS06-078
    name: Cypress Golem
    name_zh: 桧木魔像
    rarity: C
    type: spirit
    colors: [blue]
    cost: 2
    reductions: [blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}, {cores: 8, bp: 5000}]
    effects:
      - {levels: [3], keyword: raid, amount: 1}

  - id: BSS06-079
    name: Violet Lotus Myo-oh
    name_zh: 紫莲明王
    rarity: UC
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue, purple, purple]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}]
    effects:
      - {levels: [1], when: summoned, do: {destroy: {opposing: 1, cost: 3-}}}
      - {levels: [1], keyword: link, cards: {cost: 4+}}
      - {levels: [1], when: links, do: {mill: 3, of: opponent}}

  - id: BSS06-080
    name: Nation Guardian Astra
    name_zh: 护国神阿斯特拉
    rarity: C
    type: spirit
    colors: [blue]
    cost: 8
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 9000}, {cores: 6, bp: 13000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 5}

  - id: BSS06-081
    name: Beastman Swordmaster Growl
    name_zh: 兽人剑豪格罗尔
    rarity: C
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue, blue]
    symbols: [blue]
    families: [Beastfolk]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {may: {play: {in: trash, type: nexus}, free: true}}}

  - id: BSS06-082
    name: Wave Wrestler Orinyama
    name_zh: 波涛力士奥林山
    rarity: X
    type: spirit
    colors: [blue, yellow]
    cost: 7
    reductions: [blue, blue, yellow, yellow]
    symbols: [yellow/blue]
    families: [War God]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 6, bp: 11000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {cores: 1, from: void, to: {yours: all, family: Supsprite}}}
      - levels: [2, 3]
        when: attacks
        do: [destroy: {opposing: any, by: opponent}, {activate: feast, times: {count: opposing}}]

  - id: BSS06-083
    name: Giant Angel Magni
    name_zh: 巨天使马格尼
    rarity: R
    type: spirit
    colors: [blue, yellow]
    cost: 9
    reductions: [blue, blue, blue, yellow, yellow]
    symbols: [yellow/blue]
    families: [War God, Angel]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 10000}, {cores: 6, bp: 15000}]
    effects:
      - {keyword: ascend, cards: {family: Supsprite}}
      - {levels: [1, 2, 3], when: [summoned, attacks], do: {mill: 10, of: opponent}}
      - {levels: [2, 3], when: attacks, do: {may: {exhaust: {yours: 1, family: Supsprite}}, then: {refresh: this}}}

  - id: BSS06-084
    name: Giant Birdman Jatayu
    name_zh: 巨鸟人阇吒优
    rarity: C
    type: spirit
    colors: [blue, yellow]
    cost: 8
    reductions: [blue, blue, blue, yellow, yellow, yellow]
    symbols: [blue, yellow]
    families: [War God, Beastfolk]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 10000}, {cores: 6, bp: 14000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {if: {none: {side: yours, token: true}}, then: {exhaust: this}}}

  - id: BSS06-085
    name: Waiter Golem
    name_zh: 侍者魔像
    rarity: UC
    type: spirit
    colors: [blue, yellow]
    cost: 3
    reductions: [blue, yellow]
    symbols: [yellow/blue]
    families: [Golem]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: {none: {side: yours, token: true}}, do: {activate: feast}}

  - id: BSS06-086
    name: Sapphire Screamer
    name_zh: 蓝宝石啸兽
    rarity: C
    type: spirit
    colors: [blue, yellow]
    cost: 1
    symbols: [yellow/blue]
    families: [Warbeast]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}]

  - id: BSS06-087
    name: Heavenly Fire Takamagahara
    name_zh: 天火高天原
    rarity: C
    type: nexus
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: your_attack_step, rule: {bp: 2000, who: {side: yours, linked: true}}}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Dragonoid}}
        do: {draw: 1}

  - id: BSS06-088
    name: Dragon Castle Keep
    name_zh: 龙城天守阁
    rarity: C
    type: nexus
    colors: [red, green]
    cost: 4
    reductions: [red, red, green]
    symbols: [red]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], during: your_attack_step, rule: {treat: {extra_symbol: green}}}
      - levels: [2]
        during: your_attack_step
        rule: [{bp: 1000, who: {side: yours, color: red}}, {bp: 1000, who: {side: yours, color: green}}]

  - id: BSS06-089
    name: Ghost Metropolis
    name_zh: 幽灵都市
    rarity: C
    type: nexus
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {cores: 1, from: {opposing: 1}, to: reserve}}
      - {levels: [2], when: {destroyed: {side: yours, family: Nightling}, how: effect}, do: {draw: 1}}

  - id: BSS06-090
    name: Thousand Spears Battlefield
    name_zh: 千枪战场
    rarity: C
    type: nexus
    colors: [purple, white]
    cost: 4
    reductions: [purple, white]
    symbols: [purple]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {may: {discard: {type: spirit, keyword: link}}, then: {draw: 2}}}
      - {levels: [2], playing: {type: spirit}, rule: {treat: {symbols: [white, white]}}}

  - id: BSS06-091
    name: Inverted World
    name_zh: 颠倒世界
    rarity: C
    type: nexus
    colors: [yellow]
    cost: 3
    reductions: [yellow, yellow]
    symbols: [yellow]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        playing: {in: hand, type: spirit, family: Surveyor}
        rule:
          treat: {symbol_colors: [red, purple, white, yellow, green, blue]}
          who: {any: [{in: this, type: nexus}, {side: yours, cost: 3}]}
      - levels: [2]
        during: your_attack_step
        when: {attacks: {side: yours, cost: [3, 5]}}
        do:
          - {cores: 1, from: void, to: it}
          - if: {exists: {in: it, family: Surveyor}}
            then: {may: {link: {yours: 1, keyword: link, exhausted: false}, to: it}}

  - id: BSS06-092
    name: Sushi Bullet Train
    name_zh: 寿司新干线
    rarity: C
    type: nexus
    colors: [yellow, blue]
    cost: 4
    reductions: [yellow, blue]
    symbols: [yellow/blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: {summoned: {side: yours, token: true}}, do: {may: {exhaust: this}, then: {draw: 1}}}
      - {levels: [2], when: {used: yours, from: hand}, do: {may: {pay: 1, from: this}, then: {activate: feast}}}

  - id: BSS06-093
    name: Castle Storeroom
    name_zh: 城中宝库
    rarity: C
    type: nexus
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: destroyed, do: [draw: 1, {cores: 1, from: void, to: reserve}]}
      - levels: [2]
        during: your_attack_step
        when: {linked: {side: yours, family: Android}}
        do: {cores: 1, from: void, to: it}

  - id: BSS06-094
    name: Mercury Sea Factory Isle
    name_zh: 水银海工厂岛
    rarity: C
    type: nexus
    colors: [white, purple]
    cost: 5
    reductions: [white, white, purple, purple]
    symbols: [white/purple]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        rule: {gain: armor, colors: [purple, white], who: {side: yours, keyword: link}}
      - levels: [2]
        during: opposing_turn
        when: {draws: opponent, by: opponent, how: effect}
        do: {discard: 1, by: opponent}

  - id: BSS06-095
    name: Verdant Gojo Bridge
    name_zh: 青翠五条桥
    rarity: C
    type: nexus
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    levels: [{cores: 0}, {cores: 1}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, when: {life_lost: you, first: true}, do: {draw: 1}}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: Leaf Kindred}, how: attack}
        do: {cores: 1, from: void, to: this}

  - id: BSS06-096
    name: Infinite Stairs of the Forgotten Temple
    name_zh: 遗忘古寺的无尽阶梯
    rarity: C
    type: nexus
    colors: [green, red]
    cost: 3
    reductions: [green, red]
    symbols: [red/green]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - {levels: [1, 2], when: placed, do: {cores: 1, from: void, to: {yours: 1, keyword: agile}}}
      - levels: [2]
        during: your_attack_step
        when: {destroyed: {side: yours, attacking: true}}
        do: {exhaust: {opposing: 1, by: opponent, exhausted: false}}

  - id: BSS06-097
    name: Temple of a Thousand Mercies
    name_zh: 千慈寺
    rarity: C
    type: nexus
    colors: [blue]
    cost: 3
    reductions: [blue, blue]
    symbols: [blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        during: opposing_turn
        when: {draws: opponent, by: opponent, how: effect}
        do: {cores: 1, from: void, to: this}
      - levels: [2]
        during: your_attack_step
        when: {life_lost: opponent, by: {side: yours, family: [War God, Golem]}}
        do: {mill: 4, of: opponent}

  - id: BSS06-098
    name: Big Haul Fishing Trawler
    name_zh: 丰收拖网渔船
    rarity: C
    type: nexus
    colors: [blue, yellow]
    cost: 4
    reductions: [blue, yellow]
    symbols: [yellow/blue]
    levels: [{cores: 0}, {cores: 2}]
    effects:
      - levels: [1, 2]
        when: {summoned: {side: yours, token: true}, first: true}
        do: {cores: 1, from: void, to: this}
      - {levels: [2], rule: {bp: 2000, who: {side: yours, keyword: raid}}}

  - id: BSS06-099
    name: Three Card Technique
    name_zh: 三牌之术
    rarity: C
    type: magic
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    effects:
      - timing: main
        do: [draw: 2, {mill: 4, as: milled}, return: {in: milled, select: 1, type: spirit, keyword: link}]
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS06-100
    name: Soaring Dragon King's Supremacy
    name_zh: 翔龙王霸
    rarity: C
    type: magic
    colors: [red]
    cost: 6
    reductions: [red, red]
    effects:
      - {burst: summon_effect_resolved, do: {destroy: {opposing: any, type: nexus, total: {cost: 7}}}, then: flash}
      - {timing: [main, flash], do: {destroy: {opposing: 1, bp: 5000-}}}

  - id: BSS06-101
    name: "Ninjutsu: Owari's Judgment"
    name_zh: 忍法尾张裁决
    rarity: UC
    type: magic
    colors: [red, green]
    cost: 6
    reductions: [red, red, green, green]
    effects:
      - {playing: this, if: {life: you, is: 3-}, rule: {price: {cost: 4}}}
      - timing: [main, flash]
        do:
          - destroy: {opposing: any, total: {bp: 5000}}
          - {chain: green, then: {move: {in: trash, opposing: 3, up_to: true}, to: bottom, by: opponent}}

  - id: BSS06-102
    name: Underhanded Blow
    name_zh: 阴招暗算
    rarity: C
    type: magic
    colors: [purple]
    cost: 3
    reductions: [purple]
    effects:
      - {timing: main, do: [{cores: 1, from: [reserve, field], to: void, soul: false}, draw: 2]}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS06-103
    name: Network Barrier
    name_zh: 电网结界
    rarity: C
    type: magic
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    effects:
      - {burst: spirit_destroyed, do: {destroy: {opposing: 1, exhausted: true, cost: 5-}}, then: flash}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS06-104
    name: Agarwood Essence
    name_zh: 沉香精髓
    rarity: UC
    type: magic
    colors: [purple, white]
    cost: 7
    reductions: [purple, purple, purple, white, white]
    effects:
      - {playing: this, if: {count: opposing, is: 3+}, rule: {price: {cost: 5}}}
      - timing: [main, flash]
        do:
          - {discard: any, as: discarded}
          - {cores: 1, from: {opposing: {amount: discarded}}, to: spent}
          - {chain: white, then: {refresh: {yours: 1, keyword: link}}}

  - id: BSS06-105
    name: Sacred Wings
    name_zh: 神圣之翼
    rarity: C
    type: magic
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    effects:
      - timing: [main, flash]
        do: [{bp: 2000, to: {select: 1, as: chosen}}, {gain: astral, to: {in: chosen, family: Wanderfae}}]

  - id: BSS06-106
    name: "Cooking! Premium Sushi"
    name_zh: 料理！特上寿司
    rarity: UC
    type: magic
    colors: [yellow, blue]
    cost: 8
    reductions: [yellow, yellow, blue, blue]
    effects:
      - {playing: this, if: {exists: {side: opposing, cost: 7+}}, rule: {price: {cost: 6}}}
      - {timing: [main, flash], do: [{bp: -5000, to: {opposing: 1}}, {chain: blue, then: {activate: feast, times: 2}}]}

  - id: BSS06-107
    name: "Cooking! Conveyor Belt Sushi"
    name_zh: 料理！回转寿司
    rarity: C
    type: magic
    colors: [yellow, blue]
    cost: 3
    reductions: [yellow, blue]
    effects:
      - {timing: main, do: {activate: feast}}
      - {timing: [main, flash], do: {bp: 2000, to: {select: 1}}}

  - id: BSS06-108
    name: Turn Back Time
    name_zh: 时光倒流
    rarity: C
    type: magic
    colors: [white]
    cost: 4
    reductions: [white, white]
    effects:
      - timing: [main, flash]
        do: {if: paid_soul, then: {refresh: {yours: all, keyword: link}}, else: {refresh: {yours: 1, keyword: link}}}

  - id: BSS06-109
    name: Mirage Coat
    name_zh: 幻景外衣
    rarity: C
    type: magic
    colors: [white]
    cost: 5
    reductions: [white, white]
    effects:
      - timing: [main, flash]
        do:
          - {bp: 3000, to: {select: 1, as: chosen}}
          - {forbid: {blocked: this, by: opposing}, to: {in: chosen, linked: true}}

  - id: BSS06-110
    name: Scroll of Binding
    name_zh: 封缚卷轴
    rarity: UC
    type: magic
    colors: [white, purple]
    cost: 6
    reductions: [white, white, purple]
    effects:
      - {playing: this, if: {value: opposing_hand, is: 5+}, rule: {price: {cost: 4}}}
      - timing: [main, flash]
        do:
          - {move: {opposing: 1, symbols: 1}, to: bottom}
          - {chain: purple, then: {cores: {all_but: 1}, from: {opposing: 1, exhausted: true}, to: reserve}}

  - id: BSS06-111
    name: Vanish in the Wind Technique
    name_zh: 风隐之术
    rarity: C
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green, green]
    effects:
      - {burst: summon_effect_resolved, do: {move: {in: trash, select: any}, to: bottom}, then: flash}
      - {timing: [main, flash], do: {exhaust: {opposing: 1}}}

  - id: BSS06-112
    name: Life Charge
    name_zh: 生命充能
    rarity: C
    type: magic
    colors: [green]
    cost: 4
    reductions: [green, green]
    effects:
      - timing: [main, flash]
        do:
          - {select: 1, side: yours, cost: 3+, as: chosen}
          - {may: {destroy: chosen}, then: {cores: 3, from: void, to: reserve}}

  - id: BSS06-113
    name: Enveloping Flame Whirlwind
    name_zh: 缠焰旋风
    rarity: UC
    type: magic
    colors: [green, red]
    cost: 6
    reductions: [green, green, red]
    effects:
      - {playing: this, if: {exists: {in: burst, side: opposing}}, rule: {price: {cost: 4}}}
      - {timing: [main, flash], do: [exhaust: {opposing: 1}, {chain: red, then: {refresh: {yours: 1}}}]}

  - id: BSS06-114
    name: "Cooking! Fishing Hardships"
    name_zh: 料理！艰辛捕鱼
    rarity: UC
    type: magic
    colors: [blue]
    cost: 5
    reductions: [blue, blue, blue]
    effects:
      - {burst: life_lost, do: {activate: feast}, then: flash}
      - {timing: [main, flash], do: {activate: feast}}

  - id: BSS06-115
    name: Grasped by the Surging Seas
    name_zh: 怒海之握
    rarity: C
    type: magic
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    effects:
      - timing: main
        do:
          - draw: 1
          - {discard: 1, as: discarded}
          - {if: {exists: discarded}, then: {destroy: {opposing: 1, type: nexus, cost: {above: {cost: discarded}}}}}
      - {timing: [main, flash], do: {bp: 3000, to: {select: 1}}}

  - id: BSS06-116
    name: "Cooking! Fish Fillet"
    name_zh: 料理！切鱼片
    rarity: C
    type: magic
    colors: [blue, yellow]
    cost: 6
    reductions: [blue, blue, yellow]
    effects:
      - {playing: this, if: {count: {in: trash, side: opposing, type: magic}, is: 3+}, rule: {price: {cost: 4}}}
      - timing: main
        do:
          - {mill: 5, of: opponent}
          - chain: yellow
            then: {may: {destroy: {yours: 1, token: false}}, then: {token: TOKEN-SUPSPRITE-SMALL, count: 2}}
