# Each keyword, in the effect language wherever it can be: see docs/writing-cards.md.
# `takes` lists what a card gives beside it, which stands here as $amount, $colors, $costs or $cards.
# `mark` is shown on field cards, by `rank`: first what changes a battle, last what matters only off the field.
# One that is a way to play or to move cores has a module of its own name in engine/keywords/.

agile:
  name: {en: Agile, zh: 烈神速}
  mark: {en: Agl, zh: 烈}
  rank: 19
  reminder:
    en: As a battle ends, you may take your cheaper spirit from it back to your hand, and then summon this from your hand.
    zh: 战斗结束时，可将参战的、费用比它低的己方战魂收回手牌，然后可从手牌召唤它。
  effects:
    - from: hand
      when: {battle_ends: {side: yours, cost: {below: {cost: this}}}}
      if: {exists: {in: it, present: true}}
      do: [{return: it, as: taken}, {if: {exists: taken}, then: {may: {play: this}}}]

armor:
  name: {en: Armor, zh: 装甲}
  mark: {en: Arm, zh: 甲}
  rank: 11
  reminder:
    en: Opposing cards of these colours cannot select it as a target; battle and other effects still work.
    zh: 对手这些颜色的卡不能选择它，但战斗和不进行选择的效果仍然有效。
  takes: [colors]
  effects:
    - rule: {forbid: {selected: this, by: {side: opposing, type: any, color: $colors}}}

ascend:
  name: {en: Ascend, zh: 转召}
  mark: {en: Asc, zh: 转}
  rank: 20
  reminder:
    en: To summon it you must also give up such a spirit of yours, whose cores go to your reserve.
    zh: 召唤它时，还必须将1只符合条件的己方战魂上的晶核全部移到预备区，使其自毁。
  takes: [cards]
  may_take: [amount]

astral:
  name: {en: Astral, zh: 星界}
  mark: {en: Ast, zh: 星}
  rank: 3
  reminder:
    en: Only a spirit with Astral can block it.
    zh: 只有具有星界的战魂才能防御它。
  effects:
    - rule: {forbid: {blocked: this, by: {not: {keyword: astral}}}}

at_field:
  name: {en: A.T. Field, zh: A.T.力场}
  mark: {en: ATF, zh: 场}
  rank: 12
  reminder:
    en: While it holds the soul core, opposing spirits' effects that say "destroy" do not destroy it.
    zh: 魂晶核在它上面时，对手战魂的破坏效果不能破坏它。
  effects:
    - if: holds_soul
      rule: {forbid: {destroyed: this, by: opposing, how: destroy}}

awaken:
  name: {en: Awaken, zh: 觉醒}
  mark: {en: Awk, zh: 觉}
  rank: 8
  reminder:
    en: As a flash action, move any cores from your other spirits onto it.
    zh: 作为灵动行动，可将己方其他战魂上的任意个晶核移到它上面。

blessed:
  name: {en: Blessed, zh: 圣命}
  mark: {en: Bls, zh: 圣}
  rank: 10
  reminder:
    en: When its attack takes life, you gain 1 life.
    zh: 它的攻击减少对手的生命时，你获得1点生命。
  effects:
    - when: {life_lost: opponent, by: this, how: attack}
      do: {cores: 1, from: void, to: life}

bloodcurse:
  name: {en: Bloodcurse, zh: 咒灭击}
  mark: {en: Bld, zh: 灭}
  rank: 4
  reminder:
    en: If the opponent would destroy it, you may spend one of its cores to keep it, refreshed; the opponent loses 1 life.
    zh: 它将被对手破坏时，可支付它上面的1个晶核使它以恢复状态留在场上，并使对手失去1点生命。
  effects:
    - would: {destroyed: this, by: opponent, how: [comparison, effect]}
      instead:
        may: {cores: 1, from: this, to: spent}
        then: [{cores: 1, from: life, of: opponent, to: spent}, {refresh: this}]

chain:
  name: {en: Chain, zh: 连锁}
  mark: {en: Chn, zh: 锁}
  rank: 17
  reminder:
    en: The effect goes on if your field has a symbol of that colour.
    zh: 若己方场上有该颜色的标志，则继续执行此效果。
  step: true

confront:
  name: {en: Confront, zh: 激突}
  mark: {en: Cnf, zh: 激}
  rank: 1
  reminder:
    en: Its attack has to be blocked if any spirit is able to block.
    zh: 它攻击时，对手只要有能防御的战魂就必须防御。
  effects:
    - rule: {require: blocked}

crush:
  name: {en: Crush, zh: 粉碎}
  mark: {en: Cru, zh: 碎}
  rank: 7
  reminder:
    en: "Each time it attacks, the opponent's deck loses its top cards: this spirit's level plus the number."
    zh: 它每次攻击时，对手从牌库顶弃牌，张数为它的等级加上所标数字。
  takes: [amount]
  effects:
    - when: attacks
      do: {mill: {sum: [{level: this}, $amount]}, of: opponent}

curse:
  name: {en: Curse, zh: 咒击}
  mark: {en: Cur, zh: 咒}
  rank: 2
  reminder:
    en: Whatever blocks it is destroyed as the battle ends, even if this spirit lost.
    zh: 防御它的战魂在战斗结束时被破坏，即使它在战斗中落败。
  effects:
    - during: attacking
      when: battle_resolves
      at: battle_end
      while: {exists: blocker}
      do: {destroy: blocker}

feast:
  name: {en: Feast, zh: 盛宴}
  mark: {en: Fst, zh: 宴}
  rank: 16
  reminder:
    en: One of your Small or Medium Supsprites grows to the next size; if you have none, summon a Small one.
    zh: 将己方1只小型或中型飨灵换成大一号的；若没有，则召唤1只小型飨灵。
  step: true
  do:
    - if: {exists: {side: yours, card: [TOKEN-SUPSPRITE-SMALL, TOKEN-SUPSPRITE-MEDIUM]}}
      then:
        - {cores: all, from: {yours: 1, card: [TOKEN-SUPSPRITE-SMALL, TOKEN-SUPSPRITE-MEDIUM], as: fed}, to: reserve}
        - if: {exists: {in: fed, card: TOKEN-SUPSPRITE-SMALL}}
          then: {token: TOKEN-SUPSPRITE-MEDIUM}
          else: {token: TOKEN-SUPSPRITE-LARGE}
      else: {token: TOKEN-SUPSPRITE-SMALL}

gale:
  name: {en: Gale, zh: 暴风}
  mark: {en: Gal, zh: 风}
  rank: 5
  reminder:
    en: When it is blocked, the opponent selects and exhausts so many of their refreshed spirits.
    zh: 它被防御时，对手选择自己所标数量的恢复状态的战魂并使其疲劳。
  takes: [amount]
  effects:
    - when: blocked
      do: {exhaust: {opposing: $amount, by: opponent, exhausted: false}}

immortal:
  name: {en: Immortal, zh: 不灭}
  mark: {en: Imm, zh: 不}
  rank: 15
  reminder:
    en: In an attack step, when your spirit of such a cost is destroyed, you may summon this from your trash.
    zh: 攻击阶段中，己方该费用的战魂被破坏时，可从废弃区召唤它。
  takes: [costs]
  effects:
    - from: trash
      during: either_attack_step
      when: {destroyed: {side: yours, cost: $costs}}
      do: {may: {play: this}}

link:
  name: {en: Link, zh: 链接}
  mark: {en: Lnk, zh: 链}
  rank: 9
  reminder:
    en: When such a spirit of yours attacks, you may exhaust this to lend it this one's BP and symbols for the battle.
    zh: 己方符合条件的其他战魂攻击时，可使它疲劳，在该场战斗中把它的 BP 和标志借给那只战魂。
  takes: [cards]
  effects:
    - when:
        - {attacks: {side: yours, other: true}}
        - {blocks: {side: yours, other: true, allowed: link_blocking}}
      while:
        - {exists: {in: this, exhausted: false}}
        - {any: [{exists: {in: it, any: [$cards]}}, {exists: {in: this, allowed: link_freely}}]}
      do: {may: {link: this}}

luster:
  name: {en: Luster, zh: 光芒}
  mark: {en: Lus, zh: 光}
  rank: 13
  reminder:
    en: After a battle in which it attacked, you get back the magic cards that you used in that battle.
    zh: 它发起的战斗结束时，你在该场战斗中使用的魔法卡回到手牌。
  effects:
    - during: attacking
      when: battle_resolves
      at: battle_end
      while: {exists: battle_magic}
      do: {for_each: battle_magic, do: {return: each}}

raid:
  name: {en: Raid, zh: 强袭}
  mark: {en: Rai, zh: 袭}
  rank: 6
  reminder:
    en: As it attacks, you may exhaust a nexus of yours to refresh it, so many times a turn.
    zh: 它攻击时，可使己方1个核心疲劳来恢复它，每回合以所标次数为限。
  takes: [amount]
  effects:
    - when: attacks
      limit: $amount
      do: {may: {exhaust: {yours: 1, type: nexus}}, then: {refresh: this}}

swift:
  name: {en: Swift, zh: 神速}
  mark: {en: Swf, zh: 速}
  rank: 18
  reminder:
    en: As a flash action, summon it from your hand, with its cost and cores from your reserve alone.
    zh: 作为灵动行动，可从手牌召唤它，费用和放置的晶核都只能来自预备区。
