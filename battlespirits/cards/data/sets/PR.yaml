# How to read and write this file: docs/writing-cards.md
cards:
  - id: PR-001
    name: Ferrarl Slash
    name_zh: 费拉尔斩击
    rarity: PR
    type: magic
    colors: [red]
    cost: 4
    reductions: [red, red]
    effects:
      - {burst: life_lost, do: {destroy: {opposing: 1, bp: 3000-}}, then: main}
      - {timing: main, do: {destroy: {opposing: 1, type: nexus, cost: 4-}}}

  - id: PR-002
    name: Comet Dragon Sungrazer
    name_zh: 彗星龙掠日者
    rarity: PR
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red]
    symbols: [red]
    families: [Star Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {bp: 2000, to: yours}}
      - levels: [2, 3]
        during: your_attack_step
        when: {destroyed: yours, how: awaken}
        while: holds_soul
        do: {draw: 1}

  - id: PR-003
    name: Swordosaurus
    name_zh: 利剑恐龙
    rarity: PR
    type: spirit
    colors: [red]
    cost: 4
    reductions: [red, red]
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, rule: {bp: 2000}}
      - levels: [2, 3]
        during: your_attack_step
        when: {blocked: {side: yours, other: true, family: Terrasaur}}
        do: {refresh: this}

  - id: PR-004
    name: Blacklance
    name_zh: 黑枪蛇
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}
      - {levels: [2, 3], when: summoned, do: {draw: 2}}

  - id: PR-005
    name: Crimson Mail
    name_zh: 深红铠甲
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: {may: {destroy: {yours: 1}}, then: {cores: 1, from: {opposing: 1}, to: reserve}}

  - id: PR-006
    name: D-08 Axebiter
    name_zh: D-08噬斧者
    rarity: PR
    type: spirit
    colors: [white]
    cost: 4
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [purple, yellow]}
      - levels: [2]
        rule:
          forbid:
            - {destroyed: {any: [this, {type: nexus, color: white, soul: true}]}, by: opponent, how: [battle, destroy]}
            - {cores_removed: {any: [this, {type: nexus, color: white, soul: true}]}, by: opponent}

  - id: PR-007
    name: Black Jaguard
    name_zh: 黑豹卫士
    rarity: PR
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {move: {opposing: 2, bp: 2000-}, to: bottom}}
      - {levels: [2], during: opposing_attack_step, when: {draws: opponent}, do: {refresh: this}}

  - id: PR-008
    name: War Angel Mace Knight
    name_zh: 战天使钉锤骑士
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], during: your_attack_step, when: {destroyed: opposing, how: bp}, do: {treat: {level: 3}}}
      - {levels: [3], keyword: luster}

  - id: PR-009
    name: Dual Eagle
    name_zh: 双头鹰
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [2, 3], keyword: blessed}
      - levels: [3]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, keyword: blessed}, by: {side: opposing, level: 1}}}

  - id: PR-010
    name: Ancient Fiend Dragonoid Ba-Gwo
    name_zh: 古魔龙人巴古
    rarity: PR
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Dragonoid, Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]
    effects:
      - {levels: [1, 2], keyword: awaken}
      - levels: [2]
        during: your_attack_step
        when: {wins: {side: yours, other: true, keyword: awaken}}
        do: {destroy: {opposing: 1, type: nexus}}

  - id: PR-011
    name: Horned Dragonoid Tricero
    name_zh: 角龙人特里塞罗
    rarity: PR
    type: spirit
    colors: [red]
    cost: 3
    reductions: [red, red]
    symbols: [red]
    families: [Dragonoid, Terrasaur]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, rule: {bp: 2000}}
      - {levels: [2, 3], during: your_attack_step, if: {bp: this, is: 10000+}, rule: {gain: confront}}

  - id: PR-012
    name: Dark Queen Guinevere
    name_zh: 暗黑王后桂妮薇儿
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 6
    reductions: [purple, purple, purple]
    symbols: [purple]
    families: [Nightling]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - {levels: [2], when: attacks, if: holds_soul, do: {may: {destroy: {select: 1, exhausted: true, cost: 7-}}}}

  - id: PR-013
    name: Skullion
    name_zh: 骷髅狮
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 6, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {select: 1, side: opposing, by: opponent, as: theirs}
          - {select: 1, side: yours, as: mine}
          - {destroy: [theirs, mine]}

  - id: PR-014
    name: Frostree Dragon Silverime
    name_zh: 霜树龙银凇
    rarity: PR
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Armored Dragon]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 9000}]
    effects:
      - {levels: [1, 2], keyword: armor, colors: [red, yellow]}
      - {levels: [2], when: {cores_placed: opponent, to: life}, while: holds_soul, do: {refresh: this}}

  - id: PR-015
    name: Shieldmobile
    name_zh: 机动盾车
    rarity: PR
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 4, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: blocks, do: {refresh: {yours: 1, cost: 2-}}}
      - {levels: [2, 3], keyword: armor, colors: [red]}

  - id: PR-016
    name: Tin Soldiers
    name_zh: 锡兵队
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 0
    symbols: [yellow]
    families: [Toy]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], when: attacks, do: {later: battle_end, do: {destroy: this}}}

  - id: PR-017
    name: Calydon
    name_zh: 卡吕冬
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - {when: destroyed_by_opponent, do: {treat: {level: 1}, to: {opposing: 1, cost: 4-}}}
      - {levels: [3], during: attacking, if: holds_soul, rule: {forbid: {blocked: this, by: {cost: 8+}}}}

  - id: PR-018
    name: Scopowl
    name_zh: 望远角鸮
    rarity: PR
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - swift
      - {when: destroyed_by_opponent, do: {exhaust: {opposing: 1, by: opponent, exhausted: false}}}

  - id: PR-019
    name: Koju Kamakiro
    name_zh: 甲兽镰切郎
    rarity: PR
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Carapite]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, if: paid_soul, do: {exhaust: {opposing: 1}}}
      - levels: [2, 3]
        during: opposing_turn
        if: holds_soul
        rule: {forbid: {cores_removed: {side: yours, other: true, family: Carapite}, by: opponent}}

  - id: PR-020
    name: Sword Dragon Emperor Ex-Calibus
    name_zh: 剑龙皇艾克斯卡利巴斯
    rarity: PR
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}, {cores: 7, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        if: {happened: {destroyed: opposing}, is: 2+}
        rule: {treat: {level: 3}}
      - {levels: [3], when: attacks, do: {destroy: {opposing: 1, any: [{bp: 4000-}, {type: nexus}]}}}

  - id: PR-021
    name: Dsungareap
    name_zh: 准噶尔镰翼龙
    rarity: PR
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Skyfang]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 4000}, {cores: 6, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], keyword: awaken}
      - {levels: [2, 3], during: your_attack_step, rule: {bp: 2000, per: {side: yours, cores: 1}}}

  - id: PR-022
    name: Corpse Knight Velliam
    name_zh: 尸骸骑士维利亚姆
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 5
    reductions: [purple, purple]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 7000}]
    effects:
      - levels: [1, 2]
        during: your_turn
        when: {summoned: yours, from: trash}
        do: {destroy: {opposing: 1, exhausted: true}}

  - id: PR-023
    name: Third Eye Snake
    name_zh: 三眼蛇
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 2
    reductions: [purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [2]
        when:
          - {cores_placed: opposing, from: void, by: opponent, how: effect}
          - {cores_placed: opponent, from: void, to: reserve, by: opponent, how: effect}
        do: {draw: 1}

  - id: PR-024
    name: Macaroni Pentan
    name_zh: 马可罗尼企鹅
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Lyric Bird, Wanderfae]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [2, 3], when: destroyed_by_opponent, do: {return: this}}

  - id: PR-025
    name: Great Eagle Thiazi
    name_zh: 巨鹰夏基
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {bp: -2000, to: {opposing: 1}}}
      - levels: [3]
        during: your_attack_step
        rule: {forbid: {blocked: {side: yours, level: 1, family: Birdfolk}, by: {side: opposing, level: 2}}}

  - id: PR-026
    name: Tankmobile Hetzer
    name_zh: 机动战车追猎者
    rarity: PR
    type: spirit
    colors: [white]
    cost: 3
    reductions: [white, white]
    symbols: [white]
    families: [Mecha]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}]
    effects:
      - {levels: [2], during: your_end_step, when: step_begins, do: {refresh: {yours: all, has: no_effects}}}

  - id: PR-027
    name: Divine Wargear Mega Tyr
    name_zh: 神战机巨型提尔
    rarity: PR
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 9000}]
    effects:
      - {levels: [1, 2], when: {returned: opposing, to: hand}, do: {may: {pay: soul}, then: {refresh: this}}}
      - {levels: [2], when: blocks, do: {return: {opposing: 1, bp: 4000-}}}

  - id: PR-028
    name: Ghost Mantis
    name_zh: 幽灵螳螂
    rarity: PR
    type: spirit
    colors: [green]
    cost: 6
    reductions: [green, green, green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {destroyed: {side: yours, family: [Insectoid, Carapite, Greatbeetle]}}
        do: {cores: 1, from: void, to: reserve}
      - {levels: [2], when: destroyed, do: {refresh: {yours: all, family: [Insectoid, Carapite, Greatbeetle]}}}

  - id: PR-029
    name: Air Commodore Gragn
    name_zh: 空军准将格拉根
    rarity: PR
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2], keyword: gale, amount: 1}
      - {levels: [2], during: your_attack_step, when: {exhausted: opposing, how: gale}, do: {exhaust: {opposing: 1}}}

  - id: PR-030
    name: Galadbolg
    name_zh: 卡拉德波加
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}, {cores: 5, bp: 6000}]
    effects:
      - levels: [2, 3]
        when: attacks
        do: {may: {exhaust: {yours: 1, type: nexus}, as: tired}, then: {cores: 1, from: void, to: tired}}
      - {levels: [3], during: attacking, when: {wins: this}, do: {refresh: {yours: 1, type: nexus}}}

  - id: PR-031
    name: Explosive Giant Douglas
    name_zh: 爆裂巨人道格拉斯
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}, {cores: 6, bp: 10000}]
    effects:
      - {levels: [1, 2, 3], keyword: crush, amount: 1}
      - levels: [2, 3]
        during: your_attack_step
        when: {discarded: {side: opposing, type: magic}, from: deck, by: you, how: crush}
        do: [{draw: 1}, {discard: 1}]

  - id: PR-032
    name: Overlord Dragon Vandalizer
    name_zh: 霸主龙汪达莱泽
    rarity: PR
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Ancient Dragon]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 9000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {destroy: {opposing: all, bp: 3000-}}}
      - {levels: [2], when: attacks, do: {destroy: {opposing: 1, bp: 5000-}}}

  - id: PR-033
    name: Shamshirsar
    name_zh: 弯刀蜥
    rarity: PR
    type: spirit
    colors: [red]
    cost: 1
    symbols: [red]
    families: [Reptoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - {levels: [2], when: destroyed, do: {return: {in: trash, select: 1, type: spirit, keyword: ascend}}}

  - id: PR-034
    name: Dark Knight Kay
    name_zh: 暗黑骑士凯
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: destroyed, do: {destroy: {opposing: all, exhausted: true, cost: 2-}}}
      - {levels: [2, 3], keyword: curse}

  - id: PR-035
    name: Gemhead Pigeon
    name_zh: 宝石头鸽
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 0
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - {levels: [1, 2], during: your_attack_step, if: {not: {happened: {destroyed: yours}}}, rule: {forbid: attacks}}

  - id: PR-036
    name: Nekomatador
    name_zh: 猫又斗牛士
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 4
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [2, 3], during: attacking, if: {exists: {side: yours, keyword: ascend}}, rule: {forbid: blocked}}

  - id: PR-037
    name: Unwise Scarecrow
    name_zh: 愚笨的稻草人
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 2
    reductions: [yellow]
    symbols: [yellow]
    families: [Toy]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {gain: luster}}

  - id: PR-038
    name: Mecharmor Fortress Sawback Turtle
    name_zh: 机铠要塞锯背龟
    rarity: PR
    type: spirit
    colors: [white]
    cost: 6
    reductions: [white, white, white]
    symbols: [white]
    families: [Machine Beast, Armored Beast]
    levels: [{cores: 1, bp: 4000}, {cores: 2, bp: 7000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {return: {opposing: 1, symbols: 1}}}
      - levels: [2]
        during: your_end_step
        when: step_begins
        if: {exists: {side: yours, keyword: ascend}}
        do: {refresh: this}

  - id: PR-039
    name: Little Vicken
    name_zh: 小维肯
    rarity: PR
    type: spirit
    colors: [white]
    cost: 2
    reductions: [white]
    symbols: [white]
    families: [Construct, Android]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 3000}, {cores: 4, bp: 4000}]
    effects:
      - {levels: [1, 2, 3], keyword: armor, colors: [red, white]}
      - {levels: [2, 3], when: destroyed_by_opponent, do: {refresh: {yours: 1, keyword: armor}}}

  - id: PR-040
    name: Shinobi Sage Udoh
    name_zh: 忍贤者乌道
    rarity: PR
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Preybird]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 6000}]
    effects:
      - swift
      - {levels: [1, 2], when: summoned, if: {exists: {side: yours, keyword: ascend}}, do: {exhaust: {opposing: 1}}}

  - id: PR-041
    name: Saizogrizz
    name_zh: 才藏灰熊
    rarity: PR
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 1000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: gale, amount: 1}
      - levels: [2]
        during: attacking
        when: {life_lost: opponent, by: this, how: attack}
        do: {cores: 1, from: void, to: this}

  - id: PR-042
    name: Wizened General Dogu Golem
    name_zh: 老将土偶魔像
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 7
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        rule: {gain: raid, amount: 1, who: {side: yours, card: TOKEN-GOLEM}}
      - {levels: [2, 3], when: attacks, do: {destroy: {opposing: 1, cost: 3-}}}

  - id: PR-043
    name: Tsathoggua
    name_zh: 撒托古亚
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 4
    reductions: [blue, blue]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 6, bp: 7000}]
    effects:
      - levels: [1, 2, 3]
        during: your_attack_step
        when: {attacks: {side: yours, keyword: ascend}}
        do: {mill: 5, of: opponent}
      - {levels: [2, 3], keyword: crush, amount: 1}

  - id: PR-044
    name: Drago Claw
    name_zh: 龙爪德拉戈
    rarity: PR
    type: spirit
    colors: [red]
    cost: 5
    reductions: [red, red, red]
    symbols: [red]
    families: [Skybinder, Dragonoid]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 8000}]
    effects:
      - {levels: [1, 2, 3], if: {count: yours, is: 2-}, rule: {treat: {level: 3}}}
      - {levels: [3], keyword: astral, during: your_turn}

  - id: PR-045
    name: Venom Raptor
    name_zh: 剧毒迅猛龙
    rarity: PR
    type: spirit
    colors: [red, purple]
    cost: 4
    reductions: [red, red, purple]
    symbols: [red/purple]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - levels: [1, 2]
        during: your_attack_step
        when: {attacks: {side: yours, any: [this, {color: [red, purple], soul: true}]}}
        unique: true
        do: {may: {forbid: blocks, to: {opposing: 1, cost: 7-}, until: battle}}

  - id: PR-046
    name: Crestcaster Uwabami-no-Tsukasa
    name_zh: 纹章术师蟒之司
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 4
    reductions: [purple, purple]
    symbols: [purple]
    families: [Skybinder, Serpent]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - {levels: [1, 2], if: {happened: {destroyed: yours}}, rule: {gain: astral}}

  - id: PR-047
    name: Death Swordfighter Dullabone
    name_zh: 死亡剑士杜拉骨
    rarity: PR
    type: spirit
    colors: [purple, yellow]
    cost: 5
    reductions: [purple, purple, yellow]
    symbols: [purple]
    families: [Undead]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], keyword: curse}
      - levels: [2, 3]
        when: attacks
        do:
          - {cores: 1, from: {opposing: 1, exhausted: true}, to: reserve}
          - {chain: yellow, then: {play: {in: trash, type: spirit, cost: 2}, free: true}}

  - id: PR-048
    name: Pegasus Angel
    name_zh: 天马天使
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow]
    symbols: [yellow]
    families: [Skybinder, Angel]
    levels: [{cores: 1, bp: 3000}, {cores: 2, bp: 4000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2, 3], when: summoned, do: {bp: -3000, to: {opposing: 1}}}
      - {levels: [3], keyword: astral, during: your_turn}

  - id: PR-049
    name: Missile Squirrel
    name_zh: 导弹松鼠
    rarity: PR
    type: spirit
    colors: [yellow, white]
    cost: 3
    reductions: [yellow, white]
    symbols: [yellow/white]
    families: [Machine Beast]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [2, 3]
        during: your_turn
        when: {used: {side: yours, color: white}, from: hand}
        do: {bp: -2000, to: {opposing: 1}}

  - id: PR-050
    name: Killer Machine Half
    name_zh: 杀戮机器哈夫
    rarity: PR
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white]
    symbols: [white]
    families: [Skybinder, Mecha]
    levels: [{cores: 1, bp: 4000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], during: either_attack_step, when: {returned: opposing}, do: {gain: astral}}
      - {levels: [2], keyword: armor, colors: [white, green, blue]}

  - id: PR-051
    name: Winterfae Budmium
    name_zh: 冬精灵芭德缪姆
    rarity: PR
    type: spirit
    colors: [white, green]
    cost: 4
    reductions: [white, green]
    symbols: [white/green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {token: TOKEN-MECHA-LEAF-KINDRED, exhausted: true}}
      - {levels: [2], when: destroyed, do: {cores: 1, from: void, to: {yours: 1, token: true}}}

  - id: PR-052
    name: Bladewolf Gray
    name_zh: 刃狼格雷
    rarity: PR
    type: spirit
    colors: [green]
    cost: 4
    reductions: [green, green]
    symbols: [green]
    families: [Skybinder, Bladebeast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {levels: [1, 2], keyword: astral, during: opposing_turn}
      - levels: [2]
        during: your_turn
        when: {blocked: {side: yours, family: Skybinder}}
        do: {exhaust: {opposing: 1}}

  - id: PR-053
    name: Waterbug Beetlegrass
    name_zh: 水虫草龙虱
    rarity: PR
    type: spirit
    colors: [green, blue]
    cost: 4
    reductions: [green, blue]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: [{exhaust: {opposing: 1, cost: 5+}, as: tired}, {chain: blue, then: {skip_refresh: tired}}]

  - id: PR-054
    name: Crumbling Golem
    name_zh: 崩落魔像
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue]
    symbols: [blue]
    families: [Skybinder, Golem]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        during: your_turn
        if: {count: {side: yours, type: nexus}, is: 3+}
        rule: {treat: {level: 3}}
      - {levels: [3], keyword: astral}

  - id: PR-055
    name: Minoctopus
    name_zh: 牛头章鱼
    rarity: PR
    type: spirit
    colors: [blue, red]
    cost: 3
    reductions: [blue, red]
    symbols: [blue]
    families: [Aberration]
    levels: [{cores: 1, bp: 2000}, {cores: 4, bp: 5000}]
    effects:
      - levels: [1, 2]
        when: {used: opposing, from: hand}
        do: [{cores: 1, from: void, to: reserve}, {chain: red, then: {destroy: {opposing: 1, bp: 3000-}}}]

  - id: PR-056
    name: Beavurn
    name_zh: 燃烧河狸
    rarity: PR
    type: spirit
    colors: [red]
    cost: 2
    reductions: [red]
    symbols: [red]
    families: [Emperor Beast]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 5, bp: 5000}]
    effects:
      - {levels: [2, 3], when: attacks, if: {none: {side: opposing, exhausted: false}}, do: {draw: 1}}

  - id: PR-057
    name: Blackblade Dragon Rexbeat Saurer
    name_zh: 黑刃龙雷克斯比特
    rarity: PR
    type: spirit
    colors: [red, purple]
    cost: 5
    reductions: [red, red, purple]
    symbols: [red/purple]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {later: {destroyed: opposing, by: you}, once: true, do: {draw: 2}}}
      - {levels: [2], keyword: confront}

  - id: PR-058
    name: Black Knight Schwart
    name_zh: 黑骑士施瓦特
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 3
    reductions: [purple]
    symbols: [purple]
    families: [Shadow]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 3000}]
    effects:
      - levels: [1, 2]
        when: summoned
        if: {count: opposing, is: 2+}
        do: {cores: 1, from: {opposing: 1}, to: reserve}

  - id: PR-059
    name: Yellowsmoke Tiger
    name_zh: 黄烟虎
    rarity: PR
    type: spirit
    colors: [purple, yellow]
    cost: 6
    reductions: [purple, purple, yellow, yellow]
    symbols: [purple]
    families: [Spirit Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}, {cores: 6, bp: 7000}]
    effects:
      - {levels: [1, 2, 3], during: attacking, rule: {forbid: {blocked: this, by: {side: opposing, cores: 1}}}}
      - levels: [2, 3]
        when: attacks
        do: {cores: {count: {in: trash, type: spirit, cost: 2}}, from: {opposing: 1, cost: 5+}, to: reserve}

  - id: PR-060
    name: Stardog Pomeran
    name_zh: 星犬博美
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 3
    reductions: [yellow]
    symbols: [yellow]
    families: [Frolicker]
    levels: [{cores: 1, bp: 2000}, {cores: 2, bp: 3000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [2, 3]
        during: your_attack_step
        when: {destroyed: opposing, how: bp}
        do: {return: {in: trash, select: 1, type: magic}}

  - id: PR-061
    name: Sage Beast Sphinx
    name_zh: 贤兽斯芬克斯
    rarity: PR
    type: spirit
    colors: [yellow, white]
    cost: 5
    reductions: [yellow, yellow, white]
    symbols: [yellow/white]
    families: [Fabled Beast]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 4000}, {cores: 4, bp: 6000}]
    effects:
      - {levels: [1, 2, 3], when: blocks, do: {bp: -3000, to: {opposing: 1}}}
      - levels: [2, 3]
        when: destroyed
        do: {may: {play: {in: trash, type: spirit, color: white, cost: 4-}, free: true}}

  - id: PR-062
    name: Reddeer Guard
    name_zh: 赤鹿卫兵
    rarity: PR
    type: spirit
    colors: [white]
    cost: 5
    reductions: [white, white, white]
    symbols: [white]
    families: [Android]
    levels: [{cores: 1, bp: 5000}, {cores: 4, bp: 8000}]
    effects:
      - {levels: [1, 2], during: opposing_attack_step, when: {used: yours}, do: {refresh: this}}
      - {levels: [2], keyword: armor, colors: [red, yellow]}

  - id: PR-063
    name: Machine Brute Mega Therium
    name_zh: 机械蛮兽大地懒
    rarity: PR
    type: spirit
    colors: [white, green]
    cost: 7
    reductions: [white, white, white, green, green, green]
    symbols: [white/green]
    families: [Machine Beast, Giant Beast]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 10000}]
    effects:
      - {levels: [1, 2], when: summoned, do: {bp: 10000, to: {side: yours, token: true}}}
      - levels: [2]
        when: destroyed
        do: {token: TOKEN-MECHA-LEAF-KINDRED, count: {count: {side: yours, type: nexus}}}

  - id: PR-064
    name: Kunoichi Joro
    name_zh: 女忍络新妇
    rarity: PR
    type: spirit
    colors: [green]
    cost: 3
    reductions: [green]
    symbols: [green]
    families: [Insectoid]
    levels: [{cores: 1, bp: 2000}, {cores: 3, bp: 4000}]
    effects:
      - levels: [1, 2]
        when: attacks
        do: {may: {exhaust: {yours: 1, any: [{token: true}, {type: nexus}]}}, then: {exhaust: {opposing: 1}}}

  - id: PR-065
    name: Lucky Cat
    name_zh: 招财猫
    rarity: PR
    type: spirit
    colors: [green, blue]
    cost: 5
    reductions: [green, green, blue]
    symbols: [green]
    families: [Bladebeast]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 7000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do: {may: {discard: {type: nexus}}, then: {draw: {minus: [opposing_hand, hand]}}}
      - {levels: [2], when: destroyed, do: {exhaust: {opposing: 1, by: opponent}}}

  - id: PR-066
    name: Nautilus Golem
    name_zh: 鹦鹉螺魔像
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Golem]
    levels: [{cores: 1, bp: 6000}, {cores: 4, bp: 8000}, {cores: 6, bp: 10000}]
    effects:
      - levels: [1, 2, 3]
        during: your_turn
        when: {exhausted: {side: yours, type: nexus}}
        do: {cores: 1, from: void, to: this}
      - levels: [2]
        when: attacks
        do: {may: {exhaust: {yours: 1, type: nexus}}, then: {destroy: {opposing: 1, type: nexus}}}

  - id: PR-067
    name: Bard Orphe
    name_zh: 吟游诗人奥尔菲
    rarity: PR
    type: spirit
    colors: [blue, red]
    cost: 4
    reductions: [blue, red, red]
    symbols: [blue]
    families: [War God]
    levels: [{cores: 1, bp: 3000}, {cores: 3, bp: 5000}]
    effects:
      - {from: trash, when: {discarded: this, from: hand}, do: {may: {play: this}}}
      - {levels: [2], if: {count: {in: trash, side: opposing, type: magic}, is: 3+}, rule: {gain: raid, amount: 1}}

  - id: PR-068
    name: Great Overlord God Szesc
    name_zh: 大霸王神塞斯克
    rarity: PR
    type: spirit
    colors: [red, purple, yellow, white, green, blue]
    cost: 6
    reductions: [red, purple, yellow, white, green, blue]
    symbols: [red/purple/yellow/white/green/blue]
    families: [Great Overlord]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 11000}]
    effects:
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {may: {play: {in: hand, type: spirit, keyword: link}, free: true, as: called}}
          - {if: {exists: called}, then: {draw: 1}}
      - {levels: [2, 3], during: your_attack_step, when: {linked: yours}, do: {cores: 1, from: void, to: this}}
      - levels: [3]
        during: attacking
        when: {destroyed: opposing, by: this, how: battle}
        do: {cores: 1, from: life, of: opponent, to: reserve}

  - id: PR-069
    name: Fulldragon Skybinder Zmeitza
    name_zh: 全龙缚天兹梅察
    rarity: PR
    type: spirit
    colors: [red]
    cost: 7
    reductions: [red, red, red, red]
    symbols: [red]
    families: [Skybinder, Star Dragon]
    levels: [{cores: 1, bp: 6000}, {cores: 3, bp: 8000}, {cores: 5, bp: 12000}]
    effects:
      - {levels: [1, 2, 3], keyword: astral}
      - levels: [2, 3]
        when: attacks
        do:
          may: {pay: soul}
          then:
            - {mill: 1, as: milled}
            - if: {exists: {in: milled, family: [Skybinder, Star Dragon, Dragonoid, Emperor Beast]}}
              then: {cores: 1, from: life, of: opponent, to: reserve}

  - id: PR-070
    name: Mirror Deity Ouroborsha
    name_zh: 镜神乌洛波夏
    rarity: PR
    type: spirit
    colors: [purple]
    cost: 8
    reductions: [purple, purple, purple, purple, purple, purple]
    symbols: [purple]
    families: [Serpent]
    levels: [{cores: 1, bp: 7000}, {cores: 4, bp: 9000}, {cores: 6, bp: 13000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do:
          may: {discard: 1}
          then: {one_of: [{cores: 1, from: opposing, to: reserve}, {cores: {all_but: 1}, from: opposing, to: reserve}]}
      - levels: [2, 3]
        during: opposing_end_step
        when: step_begins
        do: {may: {play: {in: trash, type: spirit}, free: true}}

  - id: PR-071
    name: Heavenly Gate Liberator Clavis
    name_zh: 天门解放者克拉维斯
    rarity: PR
    type: spirit
    colors: [yellow]
    cost: 5
    reductions: [yellow, yellow, yellow]
    symbols: [yellow]
    families: [Angel]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - {levels: [1, 2, 3], rule: {treat: {all_families: true}}}
      - levels: [1, 2, 3]
        when: summoned
        do:
          - {select: 1, side: yours, other: true, as: chosen}
          - {bp: -1000, per: {side: yours, shares: {family: chosen}}, to: opposing}
      - {levels: [2, 3], during: attacking, when: {used: yours, from: hand}, do: {activate: summoned}}

  - id: PR-072
    name: "Hyperdimensional Diva Valkyries Calista & Lyra"
    name_zh: 超次元歌姬女武神卡莉斯塔与莱拉
    rarity: PR
    type: spirit
    colors: [white]
    cost: 7
    reductions: [white, white, white, white]
    symbols: [white]
    families: [Ice Princess]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 8000}, {cores: 5, bp: 10000}]
    effects:
      - when: destroyed_by_opponent
        do: [{cores: 3, from: void, to: reserve}, {move: {in: trash, other: true}, to: bottom}]
      - levels: [2, 3]
        when: attacks
        do:
          - {mill: 5, as: milled}
          - if: [{exists: milled}, {count: milled, distinct: name, is: {count: milled}}]
            then: {treat: {symbols: [white, white, white]}, until: battle}

  - id: PR-073
    name: Supersonic Leucerium Shadow
    name_zh: 超音速露瑟莉姆之影
    rarity: PR
    type: spirit
    colors: [green]
    cost: 5
    reductions: [green, green, green]
    symbols: [green]
    families: [Leaf Kindred]
    levels: [{cores: 1, bp: 4000}, {cores: 3, bp: 6000}, {cores: 5, bp: 9000}]
    effects:
      - swift
      - {levels: [1, 2, 3], when: summoned, do: {cores: 1, from: void, to: {yours: 1, other: true}}}
      - levels: [2, 3]
        when: [attacks, blocks]
        do: {later: battle_end, do: {may: {return: {in: this, present: true}}}}

  - id: PR-074
    name: Great Aurumancer Synthetria
    name_zh: 大炼金师辛瑟特莉亚
    rarity: PR
    type: spirit
    colors: [blue]
    cost: 6
    reductions: [blue, blue, blue]
    symbols: [blue]
    families: [Beauty]
    levels: [{cores: 1, bp: 5000}, {cores: 3, bp: 7000}, {cores: 6, bp: 12000}]
    effects:
      - levels: [1, 2, 3]
        when: attacks
        do:
          may: {exhaust: {yours: 1, type: [spirit, nexus]}, as: tired}
          then:
            - {mill: {cost: tired}, of: opponent, as: milled}
            - {if: {exists: {in: milled, type: magic}}, then: {refresh: this}}
      - levels: [2, 3]
        during: opposing_attack_step
        when: step_begins
        if: {value: opposing_trash, is: 15+}
        do: {may: {play: {in: hand, type: spirit, family: Golem}, free: true}}
