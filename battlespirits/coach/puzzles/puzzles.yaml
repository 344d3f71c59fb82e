# Easiest first: see docs/puzzles.md. Saved progress goes by `name`, so a name never changes.
# A `solution` has both players' moves. Hints follow it, so each of the attacker's must keep the win.

- name: a-spare-core
  title: {en: A spare core, zh: 多余的晶核}
  grade: 1
  themes: [cores]
  hint:
    en: One blocker stops one attacker. Does the Captain need both of its cores?
    zh: 一只战魂只能防御一次攻击。龙人队长需要两个晶核吗？
  idea:
    en: >-
      Cores on the field can be used too. The Captain lowers Raineedle's cost to 0 and lends it a core, and
      two attackers are too many for one blocker.
    zh: 场上的晶核也能用。龙人队长让雨针龙的费用减到0，再分给它1个晶核。两只战魂攻击，对手只防得住一只。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 0
      soul: p1:ST01-011
      hand: [ST01-004]
      deck: &deck [BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043,
        BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043,
        BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043]
      field:
      - {card: ST01-011, cores: 2}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST05-010, cores: 1}
  solution: ['play ST01-004 with p1:ST01-011=1', end, 'attack p1:ST01-011', pass, pass, 'block p2:ST05-010',
    pass, pass, 'attack p1:ST01-004', pass, pass, take]

- name: clear-the-way
  title: {en: Clear the way, zh: 扫清道路}
  grade: 1
  themes: [cores]
  hint:
    en: Only a refreshed spirit can block, and BP does not matter if nothing blocks.
    zh: 只有恢复状态的战魂才能防御。没有防御，BP 高低就无所谓。
  idea:
    en: >-
      Porcu-Pine gives up a level to pay for Needle Shot. An exhausted spirit cannot block, so use it before
      the block is made.
    zh: 豪猪降一级，省出晶核支付飞针射击。疲劳的战魂不能防御，所以要在对手防御之前使用。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 0
      soul: p1:ST05-007
      hand: [ST05-015]
      deck: *deck
      field:
      - {card: ST05-007, cores: 3}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST01-011, cores: 4}
  solution: ['play ST05-015 pay p1:ST05-007=2', end, 'attack p1:ST05-007', pass, pass, take]

- name: symbols-first
  title: {en: Symbols first, zh: 先凑标志}
  grade: 1
  themes: [costs]
  hint:
    en: You need all three cards on the field. Which gains most from waiting?
    zh: 三张手牌都要上场。哪一张晚点召唤最划算？
  idea:
    en: >-
      Each red symbol on your field pays for one reduction. Moonbow Dragoon has three reductions, so it comes
      last, and six cores summon all three spirits.
    zh: 己方场上每个红色标志对应1个减免。月虹龙骑兵有3个减免，所以最后召唤，6个晶核正好召唤三只。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 4
      reserve: 6
      soul: reserve
      hand: [ST01-009, ST01-011, ST01-006]
      deck: *deck
      field:
      - {card: ST01-004, cores: 1}
    p2:
      life: 2
      reserve: 0
      soul: p2:ST06-009
      deck: *deck
      field:
      - {card: ST06-009, cores: 1}
      - {card: ST06-009, cores: 1}
  solution: [play ST01-009 pay reserve=1 with reserve=1, play ST01-011 pay reserve=1 with reserve=1,
    play ST01-006 pay reserve=1 with soul, end, 'attack p1:ST01-004', pass, pass, 'block p2:ST06-009', pass,
    pass, 'attack p1:ST01-009', pass, pass, 'block p2:ST06-009/2', pass, pass, 'attack p1:ST01-011', pass,
    pass, take, 'attack p1:ST01-006', pass, pass, take]

- name: work-done
  title: {en: Its work is done, zh: 功成身退}
  grade: 1
  themes: [flash]
  hint:
    en: Needle Shot costs one core, and every spirit is needed. Is each needed to the end?
    zh: 飞针射击要花1个晶核，而三只战魂缺一不可。每一只都得留到最后吗？
  idea:
    en: >-
      A spirit that has attacked can spare its last core. Draw two blocks, then pay for Needle Shot with that
      core in the third attack's flash window.
    zh: 攻击过的战魂，连最后1个晶核也可以拿走。先引出两次防御，再在第三次攻击的灵动时机用这个晶核支付飞针射击。
  position:
    turn: 31
    active: 1
    step: main
    p1:
      life: 4
      reserve: 0
      soul: p1:ST05-009
      hand: [ST05-015]
      deck: *deck
      field:
      - {card: ST05-007, cores: 1}
      - {card: ST05-003, cores: 1}
      - {card: ST05-009, cores: 1}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST04-006, cores: 1}
      - {card: ST04-007, cores: 1}
      - {card: ST04-006, cores: 1}
  solution: [end, 'attack p1:ST05-007', pass, pass, 'block p2:ST04-006', pass, pass, 'attack p1:ST05-003',
    pass, pass, 'block p2:ST04-007', pass, pass, 'attack p1:ST05-009', pass,
    'play ST05-015 pay p1:ST05-007=1', pass, pass, take]

- name: a-useful-loss
  title: {en: A useful loss, zh: 输得值得}
  grade: 1
  themes: [burst]
  hint:
    en: Two attackers are not enough for two blockers. What sets off your burst?
    zh: 两只攻击者过不了两只防御者。你的爆裂靠什么发动？
  idea:
    en: >-
      Summon the Boar and attack. The defender has to block, the Toucan destroys your weaker spirit, and
      Landmine destroys the other Toucan.
    zh: 召唤烈焰野猪后攻击。对手只能防御，巨嘴鸟破坏你较弱的战魂，地雷随即发动，破坏另一只巨嘴鸟。
  position:
    turn: 4
    active: 1
    step: main
    p1:
      life: 4
      reserve: 4
      soul: p1:ST01-005
      hand: [ST01-008]
      deck: *deck
      burst: ST01-015
      field:
      - {card: ST01-005, cores: 1}
    p2:
      life: 1
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: ST05-003, cores: 1}
  solution: [play ST01-008 pay reserve=3 with reserve=1, end, 'attack p1:ST01-005', pass, pass,
    'block p2:ST05-003', pass, pass, burst, 'choose p2:ST05-003/2', 'no', 'attack p1:ST01-008', pass, pass,
    take]

- name: dear-one-first
  title: {en: The dear one first, zh: 先出贵的}
  grade: 1
  themes: [costs]
  hint:
    en: Count the reductions on each card, and not only its cost.
    zh: 别只看费用，数一数每张卡的减免。
  idea:
    en: >-
      Armored Conjuration has one reduction, which you already meet. Its symbol then meets Skull Fly's second,
      so the Fly is free.
    zh: 铠甲式神只有1个减免，现在就能用满。它上场后多出的标志又满足骷髅飞蝇的第2个减免，飞蝇就免费了。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 1
      reserve: 4
      soul: p1:BSS04-031
      hand: [ST02-009, BSS06-024]
      deck: *deck
      field:
      - {card: BSS04-031, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST06-009/2
      deck: *deck
      field:
      - {card: ST06-009, cores: 1}
      - {card: ST06-009, cores: 1}
  solution: [play BSS06-024 pay reserve=2 with reserve=1, play ST02-009 with reserve=1, end,
    'attack p1:BSS04-031', pass, pass, 'block p2:ST06-009', pass, pass, 'attack p1:BSS06-024', pass, pass,
    'block p2:ST06-009', pass, pass, 'attack p1:ST02-009', pass, pass, take]

- name: out-of-reach
  title: {en: Out of reach, zh: 遥不可及}
  grade: 1
  themes: [astral, cores]
  hint:
    en: What does your spirit gain at level 2?
    zh: 你的战魂升到等级2会得到什么？
  idea:
    en: >-
      Four cores make Gasha Aether level 2, where it has Astral. The Dugong has no Astral, so it cannot block.
    zh: 放上4个晶核，以太饿者骷髅升到等级2，获得星界。海兽儒艮没有星界，不能防御它。
  position:
    turn: 9
    active: 1
    step: main
    p1:
      life: 2
      reserve: 3
      soul: p1:BSS05-020
      deck: *deck
      field:
      - {card: BSS05-020, cores: 1}
    p2:
      life: 1
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: ST03-009, cores: 1}
  solution: ['move reserve=3 to p1:BSS05-020', end, 'attack p1:BSS05-020', pass, pass, take]

- name: a-gust-of-wind
  title: {en: A gust of wind, zh: 一阵狂风}
  grade: 1
  themes: [gale, cores]
  hint:
    en: One block can use up three blockers. Find the cores for the card in your hand.
    zh: 一次防御就能耗掉三只防御者。为手里的卡凑出晶核吧。
  idea:
    en: >-
      The Toucan's spare cores pay for Kalavinkale, which attacks first. When it is blocked, Gale 2 exhausts
      the other two blockers.
    zh: 用巨嘴鸟多余的晶核召唤迦陵频伽，让它先攻击。它被防御时，暴风2使另外两只战魂疲劳。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 2
      reserve: 2
      soul: p1:ST05-003
      hand: [BSS05-081]
      deck: *deck
      field:
      - {card: ST05-003, cores: 4}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST05-003
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: ST05-003, cores: 1}
      - {card: ST05-003, cores: 1}
  solution: ['play BSS05-081 pay reserve=1 p1:ST05-003=3 with reserve=1', end, 'attack p1:BSS05-081', pass,
    pass, 'block p2:ST05-003', pass, pass, 'attack p1:ST05-003', pass, pass, take]

- name: dinner-guest
  title: {en: A guest for dinner, zh: 请客吃饭}
  grade: 1
  themes: [feast]
  hint:
    en: More BP will not get you past a blocker. The card has another effect.
    zh: BP 再高也绕不过防御。这张卡还有另一个效果。
  idea:
    en: >-
      Feast summons a Small Supsprite, and a token attacks like any spirit. Use the Main effect before you
      leave the main step.
    zh: 盛宴会召唤1只小型飨灵，衍生物和别的战魂一样能攻击。要在离开主要阶段之前使用主要效果。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 4
      reserve: 3
      soul: reserve
      hand: [BSS06-107]
      deck: *deck
      field:
      - {card: ST06-009, cores: 1}
    p2:
      life: 1
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: ST06-007, cores: 1}
  solution: [play BSS06-107 effect 1 pay reserve=2, play TOKEN-SUPSPRITE-SMALL with soul, end,
    'attack p1:ST06-009', pass, pass, 'block p2:ST06-007', pass, pass, 'attack p1:TOKEN-SUPSPRITE-SMALL',
    pass, pass, take]

- name: the-last-card
  title: {en: The last card, zh: 最后一张}
  grade: 1
  themes: [crush, cores, deck]
  hint:
    en: Five life is too many. How many cards are in the defender's deck?
    zh: 5点生命太多了。对手的牌库还剩几张？
  idea:
    en: >-
      At level 3, Crush 1 discards four cards, blocked or not. End the turn: a player who starts a turn with
      no deck loses.
    zh: 等级3的粉碎1会弃掉4张牌，被不被防御都一样。然后结束回合：回合开始时没有牌库的玩家落败。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 1
      reserve: 4
      soul: reserve
      deck: *deck
      field:
      - {card: BSS03-088, cores: 1}
    p2:
      life: 5
      reserve: 0
      spent: 1
      soul: spent
      deck: [BSS02-043, BSS02-043, BSS02-043, BSS02-043]
      field:
      - {card: ST06-010, cores: 1}
  solution: ['move reserve=3 soul to p1:BSS03-088', end, 'attack p1:BSS03-088', pass, pass,
    'block p2:ST06-010', pass, pass, end]

- name: pay-with-soul
  title: {en: Pay with your soul, zh: 以魂支付}
  grade: 1
  themes: [cores, soul]
  hint:
    en: It matters which core pays for Koju Kamakiro.
    zh: 用哪个晶核支付甲兽镰切郎的费用很重要。
  idea:
    en: >-
      Put another core on Unpyoru, so that it can spare the soul core. Paid for with that, Kamakiro exhausts
      one of the two blockers.
    zh: 先给云豹补1个晶核，把魂晶核换出来。用魂晶核支付费用，镰切郎就能使两只防御者中的一只疲劳。
  position:
    turn: 4
    active: 1
    step: main
    p1:
      life: 3
      reserve: 5
      soul: p1:BSS02-097
      hand: [PR-019]
      deck: *deck
      field:
      - {card: BSS02-097, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST02-009
      deck: *deck
      field:
      - {card: ST02-009, cores: 1}
      - {card: BSS04-031, cores: 1}
  solution: ['move reserve=1 to p1:BSS02-097', play PR-019 pay reserve=3 soul with reserve=1,
    'choose p2:ST02-009', end, 'attack p1:BSS02-097', pass, pass, 'block p2:BSS04-031', pass, pass,
    'attack p1:PR-019', pass, pass, take]

- name: one-is-enough
  title: {en: One is enough, zh: 一只就够}
  grade: 1
  themes: [astral, cores]
  hint:
    en: Two attackers will both be blocked. What would you give for one that cannot be?
    zh: 两只攻击者都会被防御。为了一只防不住的，你愿意付出什么？
  idea:
    en: >-
      The cost is worked out before it is paid. Both small spirits lend their symbols and then their last
      cores, and Black Beauty's Astral does the rest.
    zh: 费用先计算，后支付。两只小战魂先提供标志，再交出最后的晶核；黑美人有星界，对手无法防御。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 4
      reserve: 2
      soul: reserve
      hand: [BSS06-005]
      deck: *deck
      field:
      - {card: BSS05-009, cores: 1}
      - {card: BSS04-003, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST05-003/2
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: ST05-003, cores: 1}
  solution: ['play BSS06-005 pay reserve=1 p1:BSS05-009=1 p1:BSS04-003=1 with soul', end,
    'attack p1:BSS06-005', pass, pass, take]

- name: purple-smoke
  title: {en: Purple smoke, zh: 紫烟弥漫}
  grade: 2
  themes: [curse, cores, soul]
  hint:
    en: You need three hits, so nothing may be blocked. The Captain has exactly one core.
    zh: 需要命中三次，一次也不能被防御。龙人队长恰好只有1个晶核。
  idea:
    en: >-
      At level 2 the Valley keeps one-core spirits from blocking your two with Curse. The Snake slips by too,
      so long as it keeps the soul core.
    zh: 等级2的紫烟之谷让只有1个晶核的战魂不能防御你的两只咒击战魂。塞格罗蛇只要留着魂晶核，同样不会被防御。
  position:
    turn: 7
    active: 1
    step: main
    p1:
      life: 2
      reserve: 8
      soul: p1:ST02-003
      hand: [ST02-007, ST02-013]
      deck: *deck
      field:
      - {card: ST02-003, cores: 1}
      - {card: ST02-007, cores: 1}
    p2:
      life: 3
      reserve: 0
      soul: p2:ST01-011
      deck: *deck
      field:
      - {card: ST01-011, cores: 1}
  solution: [play ST02-007 pay reserve=2 with reserve=1, play ST02-013 pay reserve=3,
    'move reserve=2 to p1:ST02-013', end, 'attack p1:ST02-003', pass, pass, take, 'attack p1:ST02-007', pass,
    pass, take, 'attack p1:ST02-007/2', pass, pass, take]

- name: every-core-counts
  title: {en: Every core counts, zh: 锱铢必较}
  grade: 2
  themes: [costs, cores]
  hint:
    en: Four life needs four attackers and no blocker. You have six cores to spare.
    zh: 4点生命需要四只攻击者，而且不能有防御。你能动用的晶核有6个。
  idea:
    en: >-
      Summon the Toucan before Aldeed, for a third green symbol. The cores then just stretch to Needle Shot,
      and it and Aldeed exhaust a blocker each.
    zh: 先召唤巨嘴鸟凑出第3个绿色标志，再召唤阿尔迪德，晶核正好还够飞针射击。它和阿尔迪德各使一只防御者疲劳。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 4
      reserve: 4
      soul: p1:ST05-003
      hand: [ST05-015, ST05-002, ST05-003]
      deck: *deck
      field:
      - {card: ST05-003, cores: 2}
      - {card: ST05-009, cores: 2}
    p2:
      life: 4
      reserve: 0
      soul: p2:ST01-011
      deck: *deck
      field:
      - {card: ST01-011, cores: 1}
      - {card: ST01-005, cores: 1}
  solution: [play ST05-015 pay reserve=1, 'choose p2:ST01-011', play ST05-003 pay reserve=1 with reserve=1,
    'play ST05-002 pay p1:ST05-003=1 p1:ST05-009=1 with reserve=1', 'choose p2:ST01-005', end,
    'attack p1:ST05-003', pass, pass, take, 'attack p1:ST05-009', pass, pass, take, 'attack p1:ST05-003/2',
    pass, pass, take, 'attack p1:ST05-002', pass, pass, take]

- name: lay-the-trap
  title: {en: Lay the trap, zh: 埋下伏笔}
  grade: 2
  themes: [burst]
  hint:
    en: You cannot afford the magic card, but you do not have to pay for it.
    zh: 这张魔法卡你付不起，不过也不必付。
  idea:
    en: >-
      Setting a burst is free. Either blocker destroys Raineedle, so the burst destroys the other blocker, and
      the Penguin gets through.
    zh: 盖放爆裂不花费用。无论谁来防御，雨针龙都会被破坏，爆裂随即破坏另一只防御者，角企鹅就畅通无阻了。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 3
      reserve: 2
      soul: reserve
      hand: [ST07-014, BSS01-018]
      deck: *deck
      field:
      - {card: ST01-004, cores: 1}
    p2:
      life: 1
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: ST04-006, cores: 1}
      - {card: ST03-009, cores: 1}
  solution: [play BSS01-018 pay reserve=1 with soul, set ST07-014, end, 'attack p1:ST01-004', pass, pass,
    'block p2:ST03-009', pass, pass, burst, 'choose p2:ST04-006', 'attack p1:BSS01-018', pass, pass, take]

- name: blessed-pair
  title: {en: A blessed pair, zh: 双双受佑}
  grade: 2
  themes: [blessed, cores]
  hint:
    en: The blocker is at level 2. The Eagle's level 3 is no use against it.
    zh: 防御者是等级2，双头鹰的等级3效果对它没用。
  idea:
    en: >-
      Level 2 Cu Sith keeps that blocker from stopping spirits with Blessed. The Eagle may give it one core
      only, since it needs level 2 to be Blessed.
    zh: 等级2的库西让那只战魂不能防御圣命战魂。双头鹰只能分出1个晶核，因为它要保持等级2才有圣命。
  position:
    turn: 8
    active: 1
    step: main
    p1:
      life: 3
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: BSS06-033, cores: 1}
      - {card: PR-009, cores: 3}
    p2:
      life: 2
      reserve: 0
      soul: p2:BSS01-088
      deck: *deck
      field:
      - {card: BSS01-088, cores: 2}
  solution: ['move p1:PR-009=1 soul to p1:BSS06-033', end, 'attack p1:BSS06-033', pass, pass, take,
    'attack p1:PR-009', pass, pass, take]

- name: dying-curse
  title: {en: A dying curse, zh: 临终诅咒}
  grade: 2
  themes: [curse]
  hint:
    en: While the defender's dragon lives, an attacker with 2000 BP takes no life.
    zh: 只要对手的龙还在，2000 BP 的攻击就减少不了生命。
  idea:
    en: >-
      Summon Kay, but lead with Dullabone. The dragon has to block and Curse destroys it, so Kay's 2000 BP is
      enough after all.
    zh: 召唤凯，但让杜拉骨先攻击。那条龙只能防御，随后被咒击破坏，凯的 2000 BP 也就够用了。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 4
      soul: reserve
      hand: [PR-034]
      deck: *deck
      field:
      - {card: PR-047, cores: 1}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: BSS01-002, cores: 3}
  solution: [play PR-034 pay reserve=3 with soul, end, 'attack p1:PR-047', pass, pass, 'block p2:BSS01-002',
    pass, pass, 'attack p1:PR-034', pass, pass, take]

- name: second-wind
  title: {en: A second wind, zh: 再度出击}
  grade: 2
  themes: [raid, cores]
  hint:
    en: You need three attacks from two spirits. A nexus stays on the field with no cores.
    zh: 两只战魂要攻击三次。核心上没有晶核也能留在场上。
  idea:
    en: >-
      Strip the nexuses and the Golem to summon Nirvana at level 2. There it has Raid, so it exhausts a nexus
      and attacks twice.
    zh: 取走核心和魔像上多余的晶核，把涅槃召唤到等级2。这时它有强袭，使1个核心疲劳就能攻击两次。
  position:
    turn: 13
    active: 1
    step: main
    p1:
      life: 1
      reserve: 3
      soul: p1:ST06-007
      hand: [ST06-001]
      deck: *deck
      field:
      - {card: BSS05-114, cores: 1}
      - {card: BSS04-115, cores: 2}
      - {card: ST06-007, cores: 3}
    p2:
      life: 2
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST06-007, cores: 1}
  solution: ['play ST06-001 pay reserve=2 p1:BSS04-115=2 p1:ST06-007=1 with reserve=1',
    'move p1:BSS05-114=1 p1:ST06-007=1 to p1:ST06-001', end, 'attack p1:ST06-007', pass, pass,
    'block p2:ST06-007', pass, pass, 'attack p1:ST06-001', 'choose p1:ST06-001 effect 1', 'yes',
    'choose p1:BSS05-114', pass, pass, take, 'attack p1:ST06-001', pass, pass, take]

- name: linked-arms
  title: {en: Linked arms, zh: 并肩作战}
  grade: 2
  themes: [link]
  hint:
    en: Two attacks take only one life. Try one attack with two spirits.
    zh: 攻击两次只能减少1点生命。试试两只战魂合力攻击一次。
  idea:
    en: >-
      Link the second Stickbug to the first. Unblocked, two symbols take two life. Blocked, the blocker is
      destroyed and each Stickbug takes one.
    zh: 让第二只竹节虫链接第一只。对手不防御，两个标志减少2点生命；对手防御，防御者被破坏，两只竹节虫各减少1点。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 2
      reserve: 5
      soul: p1:BSS06-061
      hand: [BSS06-061]
      deck: *deck
      field:
      - {card: BSS06-061, cores: 1}
    p2:
      life: 2
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST04-006, cores: 1}
  solution: [play BSS06-061 pay reserve=4 with reserve=1, end, 'attack p1:BSS06-061', 'yes', pass, pass,
    'block p2:ST04-006', pass, pass]

- name: the-early-price
  title: {en: The early price, zh: 早买便宜}
  grade: 2
  themes: [costs, flash]
  hint:
    en: The Key's cost depends on when you use it.
    zh: 侵入之钥的费用取决于使用的时机。
  idea:
    en: >-
      A Flash effect works in the main step too, where the Key costs 4, or 3 after Kikimora is summoned. At 0
      BP the Dugong is destroyed.
    zh: 灵动效果在主要阶段也能用，这时侵入之钥的费用是4，先召唤奇奇莫拉就只要3。海兽儒艮的 BP 降到0，被破坏。
  position:
    turn: 4
    active: 1
    step: main
    p1:
      life: 4
      reserve: 6
      soul: reserve
      hand: [BSS04-049, BSS04-124]
      deck: *deck
    p2:
      life: 1
      reserve: 0
      soul: p2:ST03-009
      deck: *deck
      field:
      - {card: ST03-009, cores: 3}
  solution: [play BSS04-049 pay reserve=2 with reserve=1, play BSS04-124 effect 2 pay reserve=2 soul, end,
    'attack p1:BSS04-049', pass, pass, take]

- name: disarm
  title: {en: Disarm them, zh: 先缴械}
  grade: 2
  themes: [soul, flash, defence]
  hint:
    en: The defender can pay for that magic card with cores from the field. Do not let it be used.
    zh: 对手可以用场上的晶核支付那张魔法卡。别给它出手的机会。
  idea:
    en: >-
      Both spirits want the soul core, but Mushrantula must have it: the defender then discards their only
      card, and three attackers are enough.
    zh: 两只战魂都想要魂晶核，但必须留给蘑菇狼蛛：对手会弃掉唯一的手牌，三只攻击者就够了。
  position:
    turn: 4
    active: 1
    step: main
    p1:
      life: 3
      reserve: 6
      soul: reserve
      hand: [BSS04-072, BSS02-088]
      deck: *deck
      field:
      - {card: ST05-009, cores: 1}
    p2:
      life: 2
      reserve: 0
      soul: p2:ST01-005
      hand: [BSS06-101]
      deck: *deck
      field:
      - {card: ST01-005, cores: 1}
      - {card: BSS03-014, cores: 1}
  solution: [play BSS04-072 pay reserve=2 with reserve=1, play BSS02-088 pay reserve=1 soul with reserve=1,
    choose BSS06-101, end, 'attack p1:ST05-009', pass, pass, 'block p2:ST01-005', pass, pass,
    'attack p1:BSS04-072', pass, pass, take, 'attack p1:BSS02-088', pass, pass, take]

- name: high-tide
  title: {en: Above the tide, zh: 潮水之上}
  grade: 2
  themes: [cores, flash, defence]
  hint:
    en: Raging Tide would sweep away both of your spirits. What would it leave?
    zh: 怒涛会卷走你的两只战魂。什么样的战魂卷不走？
  idea:
    en: >-
      EVA-08β costs 4, too much for Raging Tide, and exhausts the blocker. It is worth a small spirit's last
      core.
    zh: 8号机β的费用是4，怒涛破坏不了，它还能使防御者疲劳。为它拿走小战魂的最后1个晶核也值得。
  position:
    turn: 7
    active: 1
    step: main
    p1:
      life: 3
      reserve: 2
      soul: p1:ST05-003
      hand: [CB01-039]
      deck: *deck
      field:
      - {card: ST05-009, cores: 1}
      - {card: ST05-003, cores: 1}
    p2:
      life: 1
      reserve: 1
      soul: reserve
      hand: [BSS04-136]
      deck: *deck
      field:
      - {card: ST06-010, cores: 3}
  solution: ['play CB01-039 pay reserve=2 p1:ST05-009=1 with soul', end, 'attack p1:CB01-039',
    'play BSS04-136 pay p2:ST06-010=3 soul', pass, pass, take]

- name: chain-reaction
  title: {en: Chain reaction, zh: 连锁反应}
  grade: 2
  themes: [chain, flash]
  hint:
    en: The magic card can stop two blockers, but you are one core short. Who should attack first?
    zh: 这张魔法卡能解决两只防御者，可你还差1个晶核。该让谁先攻击？
  idea:
    en: >-
      The Dugong's symbol is no help, so it attacks first and then its core pays. Your blue symbol meets the
      Chain: one blocker is exhausted and another destroyed.
    zh: 海兽儒艮的标志帮不上忙，所以让它先攻击，再用它的晶核付费。蓝色标志满足连锁：一只防御者疲劳，另一只被破坏。
  position:
    turn: 7
    active: 1
    step: main
    p1:
      life: 4
      reserve: 3
      soul: p1:ST03-009
      hand: [BSS05-135]
      deck: *deck
      field:
      - {card: ST03-009, cores: 1}
      - {card: ST05-003, cores: 1}
      - {card: ST06-010, cores: 1}
    p2:
      life: 2
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST02-006, cores: 1}
      - {card: ST02-005, cores: 1}
      - {card: ST02-005, cores: 1}
  solution: [end, 'attack p1:ST03-009', pass, pass, 'block p2:ST02-006', pass, pass, 'attack p1:ST05-003',
    pass, play BSS05-135 pay reserve=3 soul, 'choose p2:ST02-005', 'choose p2:ST02-005/2', pass, pass, take,
    'attack p1:ST06-010', pass, pass, take]

- name: trade-up
  title: {en: Trade up, zh: 以小换大}
  grade: 2
  themes: [ascend, cores]
  hint:
    en: Turborex needs level 2. Count every core, those on the Dugong and the nexus too.
    zh: 涡轮暴龙需要等级2。把晶核都数上，包括海兽儒艮和核心上的。
  idea:
    en: >-
      Ascend gives up the Dugong but frees its core. With the two from the nexus, Turborex reaches level 2 and
      sends the blocker back as it attacks.
    zh: 转召牺牲海兽儒艮，却腾出了它的晶核。加上核心上的2个，涡轮暴龙升到等级2，攻击时把防御者送回手牌。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 4
      reserve: 4
      soul: reserve
      hand: [BSS01-059]
      deck: *deck
      field:
      - {card: BSS05-110, cores: 2}
      - {card: ST03-009, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:BSS04-003
      deck: *deck
      field:
      - {card: BSS04-003, cores: 3}
  solution: ['play BSS01-059 ascend p1:ST03-009 pay reserve=3 soul with reserve=1',
    'move p1:BSS05-110=2 to p1:BSS01-059', end, 'attack p1:BSS01-059', pass, pass, take]

- name: thunder-twice
  title: {en: Thunder twice, zh: 雷鸣两度}
  grade: 2
  themes: [confront, cores]
  hint:
    en: Read level 2 of your nexus. It works in one battle only.
    zh: 看看你的核心在等级2的效果。它只在一场战斗中有效。
  idea:
    en: >-
      Raise the Peaks to level 2 and lead with Siegwurm, which has Confront and so is refreshed. It outfights
      either blocker, and makes two of your three attacks.
    zh: 把雷鸣灵峰升到等级2，让有激突的齐格弗姆先攻击，它就会恢复。两只防御者都打不过它，三次攻击它占两次。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 3
      reserve: 6
      soul: p1:ST01-005
      hand: [ST01-003]
      deck: *deck
      field:
      - {card: BSS01-104}
      - {card: ST01-005, cores: 3}
    p2:
      life: 1
      reserve: 0
      soul: p2:BSS03-016
      deck: *deck
      field:
      - {card: BSS03-016, cores: 1}
      - {card: ST01-011, cores: 1}
  solution: [play ST01-003 pay reserve=4 with reserve=1, 'move reserve=1 p1:ST01-005=2 to p1:BSS01-104', end,
    'attack p1:ST01-003', pass, pass, 'block p2:BSS03-016', pass, pass, 'attack p1:ST01-005', pass, pass,
    'block p2:ST01-011', pass, pass, 'attack p1:ST01-003', pass, pass, take]

- name: shield-and-mine
  title: {en: Shield and mine, zh: 力场与地雷}
  grade: 2
  themes: [at_field, cores, soul, burst, defence]
  hint:
    en: A block and Landmine stop an attacker each. Which blocker can Andromeda really destroy?
    zh: 防御和地雷各能挡下一只攻击者。安德洛墨达真正能破坏的是哪一只？
  idea:
    en: >-
      A.T. Field saves the EVA while it holds the soul core, so destroy the Captain. Landmine takes one
      attacker and the EVA blocks one, but you have three.
    zh: EVA 持有魂晶核时受A.T.力场保护，所以要破坏龙人队长。地雷炸掉一只，EVA 防御一只，而你有三只攻击者。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 3
      soul: p1:BSS03-016
      hand: [ST01-001]
      deck: *deck
      field:
      - {card: BSS03-016, cores: 1}
      - {card: ST01-004, cores: 3}
    p2:
      life: 1
      reserve: 0
      soul: p2:CB01-008
      deck: *deck
      burst: ST01-015
      field:
      - {card: CB01-008, cores: 1}
      - {card: ST01-011, cores: 1}
  solution: ['play ST01-001 pay reserve=2 p1:ST01-004=2 with reserve=1', 'choose p2:ST01-011', burst,
    'choose p1:BSS03-016', 'no', end, 'attack p1:ST01-004', pass, pass, 'block p2:CB01-008', pass, pass,
    'attack p1:ST01-001', pass, pass, take]

- name: hard-choice
  title: {en: A hard choice, zh: 两难}
  grade: 2
  themes: [feast, cores]
  hint:
    en: At level 2, Orinyama gives the defender a choice. Make both answers lose.
    zh: 等级2的奥林山会让对手做选择。让两个答案都是死路。
  idea:
    en: >-
      Summon the Angel and raise Orinyama. If the defender gives up the blocker, two attacks land. If not,
      Feast brings you a third attacker.
    zh: 召唤斧之天使，再把奥林山升级。对手放弃防御者，两次攻击都会命中；不放弃，盛宴就给你第三只攻击者。
  position:
    turn: 8
    active: 1
    step: main
    p1:
      life: 3
      reserve: 4
      spent: 1
      soul: spent
      hand: [ST04-007]
      deck: *deck
      field:
      - {card: BSS06-082, cores: 1}
    p2:
      life: 2
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: TOKEN-SUPSPRITE-SMALL, cores: 1}
  solution: [play ST04-007 pay reserve=1 with reserve=1, 'move reserve=2 to p1:BSS06-082', end,
    'attack p1:BSS06-082', choose none, 'play TOKEN-SUPSPRITE-SMALL with p1:BSS06-082=1', pass, pass,
    'block p2:TOKEN-SUPSPRITE-SMALL', pass, pass, 'attack p1:ST04-007', pass, pass, take,
    'attack p1:TOKEN-SUPSPRITE-SMALL', pass, pass, take]

- name: back-from-the-dead
  title: {en: Back from the dead, zh: 死而复生}
  grade: 2
  themes: [immortal]
  hint:
    en: Three spirits have to attack four times. The order in which they die matters.
    zh: 三只战魂要攻击四次。它们被破坏的顺序很重要。
  idea:
    en: >-
      Beldegor attacks before the Gambler and is destroyed. When the Gambler, which costs 4, is destroyed too,
      Immortal brings Beldegor back, refreshed.
    zh: 贝尔德戈要比赌徒先攻击并被破坏。等费用4的赌徒也被破坏，不灭就让贝尔德戈以恢复状态回到场上。
  position:
    turn: 9
    active: 1
    step: main
    p1:
      life: 4
      reserve: 4
      spent: 1
      soul: spent
      hand: [BSS01-039]
      deck: *deck
      field:
      - {card: BSS05-031, cores: 1}
      - {card: BSS01-045, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST02-006
      deck: *deck
      field:
      - {card: ST02-006, cores: 1}
      - {card: ST02-006, cores: 3}
      - {card: ST02-006, cores: 3}
  solution: [play BSS01-039 pay reserve=2 with reserve=1, end, 'attack p1:BSS01-045', pass, pass,
    'block p2:ST02-006/2', pass, pass, 'attack p1:BSS01-039', pass, pass, 'block p2:ST02-006/3', pass, pass,
    'attack p1:BSS05-031', pass, pass, 'block p2:ST02-006', pass, pass,
    play BSS01-039 pay reserve=3 with reserve=1, 'choose p2:ST02-006', 'attack p1:BSS01-039', pass, pass,
    take]

- name: six-cards-deep
  title: {en: Six cards deep, zh: 六张见底}
  grade: 2
  themes: [crush, link, cores, deck]
  hint:
    en: Six cards are left in the defender's deck. Both of your effects must discard three.
    zh: 对手的牌库还剩6张。你的两个效果各要弃掉3张。
  idea:
    en: >-
      Dragolem needs level 2, even at the price of Mantigore. Its Crush then discards three cards, and the
      Myo-oh three more by linking to it.
    zh: 龙形魔像要升到等级2，哪怕牺牲蝎尾狮。这样它的粉碎弃掉3张，紫莲明王链接它时再弃掉3张。
  position:
    turn: 7
    active: 1
    step: main
    p1:
      life: 3
      reserve: 5
      soul: p1:ST06-009
      hand: [BSS03-088]
      deck: *deck
      field:
      - {card: BSS06-079, cores: 1}
      - {card: ST06-009, cores: 1}
    p2:
      life: 5
      reserve: 0
      spent: 1
      soul: spent
      deck: [BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043, BSS02-043]
  solution: [play BSS03-088 pay reserve=2 with reserve=3, 'move soul to p1:BSS03-088', end,
    'attack p1:BSS03-088', 'choose p1:BSS06-079 effect 2', 'yes', pass, pass, take, end]

- name: blood-for-blood
  title: {en: Blood for blood, zh: 以血还血}
  grade: 2
  themes: [bloodcurse, cores]
  hint:
    en: Your Queen does not have to get through. What if she is destroyed?
    zh: 你的女王不必突破防御。如果她被破坏会怎样？
  idea:
    en: >-
      At level 2 the Queen has Bloodcurse, and 6000 BP, so either blocker would destroy her and lose the last
      life. At level 3 she would be too strong.
    zh: 等级2的女王有咒灭击，BP 是6000，无论谁防御都会破坏她，对手因此失去最后的生命。升到等级3反而太强了。
  position:
    turn: 30
    active: 1
    step: main
    p1:
      life: 2
      reserve: 3
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST02-009, cores: 4}
      - {card: BSS01-026, cores: 1}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: BSS01-026, cores: 3}
      - {card: ST01-011, cores: 4}
  solution: ['move reserve=2 to p1:BSS01-026', end, 'attack p1:BSS01-026', pass, pass, 'block p2:ST01-011',
    pass, pass, 'yes pay p1:BSS01-026=1']

- name: slip-away
  title: {en: Slip away, zh: 金蝉脱壳}
  grade: 3
  themes: [cores, flash]
  hint:
    en: Branboar is refreshed whenever it destroys an attacker. What if there is none to destroy?
    zh: 布兰野猪每破坏一只攻击者就会恢复。如果没有可破坏的呢？
  idea:
    en: >-
      Once Branboar blocks, pay for Bloody Rain with the blocked spirit's last core. It leaves before BP is
      compared, so Branboar stays exhausted.
    zh: 布兰野猪防御后，用被防御战魂的最后1个晶核支付血雨。它在比较 BP 之前就离场，野猪便无法恢复。
  position:
    turn: 27
    active: 1
    step: main
    p1:
      life: 2
      reserve: 1
      soul: reserve
      hand: [ST02-016]
      deck: *deck
      field:
      - {card: ST02-006, cores: 1}
      - {card: ST02-006, cores: 1}
      - {card: ST02-005, cores: 1}
    p2:
      life: 2
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: ST05-005, cores: 4}
  solution: [end, 'attack p1:ST02-006', pass, pass, 'block p2:ST05-005', pass,
    'play ST02-016 pay p1:ST02-006=1 soul', 'choose p1:ST02-006', pass, pass, 'attack p1:ST02-006', pass,
    pass, take, 'attack p1:ST02-005', pass, pass, take]

- name: rise-and-fall
  title: {en: Rise and fall, zh: 先升后降}
  grade: 3
  themes: [costs, cores, flash]
  hint:
    en: Both blockers must go. Vandalizer needs its level 2 for only a moment.
    zh: 两只防御者都得除掉。汪达莱泽的等级2只需要维持一瞬间。
  idea:
    en: >-
      Summon Lizardon and raise Vandalizer, which destroys a blocker as it attacks. Its spare cores then pay
      for Volcanic Break in the flash window.
    zh: 召唤铠甲蜥蜴，再把汪达莱泽升级，它攻击时破坏一只防御者。随后在灵动时机用它多余的晶核支付火山爆破。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 2
      reserve: 5
      soul: p1:PR-032
      hand: [BSS02-017, BSS01-119]
      deck: *deck
      field:
      - {card: PR-032, cores: 1}
    p2:
      life: 2
      reserve: 0
      soul: p2:ST05-003/2
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: ST05-003, cores: 1}
  solution: [play BSS02-017 pay reserve=1 with reserve=1, 'move reserve=2 to p1:PR-032', end,
    'attack p1:PR-032', 'choose p2:ST05-003', pass, 'play BSS01-119 pay reserve=1 p1:PR-032=2', pass, pass,
    take, 'attack p1:BSS02-017', pass, pass, take]

- name: gently-does-it
  title: {en: Gently does it, zh: 手下留情}
  grade: 3
  themes: [cores, flash, burst, defence]
  hint:
    en: Three attackers are just enough, unless the defender's burst goes off.
    zh: 三只攻击者刚好够用，前提是对手的爆裂不发动。
  idea:
    en: >-
      Destroying the blocker would set off the burst, and free the cores for its Flash effect. Take cores off
      your spirits, so that each would lose to the blocker.
    zh: 破坏防御者会触发爆裂，还会腾出晶核来支付它的灵动效果。把己方战魂的晶核撤下来，让每一只都打不过防御者。
  position:
    turn: 10
    active: 1
    step: main
    p1:
      life: 1
      reserve: 0
      soul: p1:ST02-005
      deck: *deck
      field:
      - {card: ST02-005, cores: 1}
      - {card: ST02-009, cores: 4}
      - {card: ST02-006, cores: 3}
    p2:
      life: 2
      reserve: 0
      soul: p2:BSS06-054
      deck: *deck
      burst: BSS05-128
      field:
      - {card: BSS06-054, cores: 3}
  solution: ['move p1:ST02-009=3 p1:ST02-006=2 to reserve', end, 'attack p1:ST02-005', pass, pass,
    'block p2:BSS06-054', pass, pass, 'attack p1:ST02-009', pass, pass, take, pass, 'attack p1:ST02-006',
    pass, pass, take]

- name: return-ticket
  title: {en: A return ticket, zh: 去而复返}
  grade: 3
  themes: [swift, cores]
  hint:
    en: When Mechatrice blocks, it has to send back a cheap spirit. Could that help you?
    zh: 机械鸡蛇防御时必须把一只低费战魂送回手牌。这对你有好处吗？
  idea:
    en: >-
      Summon Leafwolf and attack with it first, with a core in reserve. Any block sends it back to your hand,
      and Swift brings it in again, refreshed.
    zh: 召唤叶狼并让它先攻击，预备区留1个晶核。对手一防御就会把它送回手牌，神速再让它以恢复状态上场。
  position:
    turn: 19
    active: 1
    step: main
    p1:
      life: 3
      reserve: 1
      spent: 1
      soul: spent
      hand: [ST05-006]
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: ST05-003, cores: 3}
    p2:
      life: 3
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST03-003, cores: 2}
  solution: ['play ST05-006 pay p1:ST05-003/2=1 with reserve=1', 'move p1:ST05-003/2=1 to reserve', end,
    'attack p1:ST05-006', pass, pass, take, 'attack p1:ST05-003', pass, pass, 'block p2:ST03-003', pass, pass,
    'attack p1:ST05-003', pass, play ST05-006 pay reserve=1 with reserve=1, pass, pass, take,
    'attack p1:ST05-006', pass, pass, take]

- name: empty-threats
  title: {en: Empty threats, zh: 虚张声势}
  grade: 3
  themes: [confront, costs, cores]
  hint:
    en: Against the defender's dragon, 2000 BP takes no life. Can such an attack still be of use?
    zh: 对手的龙在场时，2000 BP 的攻击减少不了生命。这样的攻击还有用吗？
  idea:
    en: >-
      The Parasaurs can take no life, but Confront makes the defender block them. Summon the second one first:
      three red symbols make the Eagle free.
    zh: 副栉龙减少不了生命，但激突迫使对手防御它们。先召唤第二只副栉龙：有了3个红色标志，胡须鹫就免费了。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 3
      soul: p1:BSS01-019
      hand: [ST01-007, BSS01-019]
      deck: *deck
      field:
      - {card: BSS01-019, cores: 2}
      - {card: ST01-007, cores: 1}
    p2:
      life: 2
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: BSS01-002, cores: 1}
      - {card: ST01-011, cores: 1}
  solution: [play ST01-007 pay reserve=2 with reserve=1, 'play BSS01-019 with p1:BSS01-019=1', end,
    'attack p1:ST01-007', pass, pass, 'block p2:ST01-011', pass, pass, 'attack p1:ST01-007', pass, pass,
    'block p2:BSS01-002', pass, pass, 'attack p1:BSS01-019', pass, pass, take, 'attack p1:BSS01-019/2', pass,
    pass, take]

- name: in-your-own-way
  title: {en: In your own way, zh: 自己挡路}
  grade: 3
  themes: [awaken]
  hint:
    en: All four attacks must count, and one of your own spirits spoils Raineedle's.
    zh: 四次攻击都得算数，可你自己的一只战魂让雨针龙的攻击无效。
  idea:
    en: >-
      Arc protects both players from attackers with 2000 BP or less. Attack with it first, then take its last
      core with Awaken, and Raineedle's attack counts.
    zh: 阿克让双方都不会因 2000 BP 以下的攻击失去生命。先用它攻击，再用觉醒拿走它最后的晶核，雨针龙的攻击就有效了。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 2
      reserve: 4
      soul: reserve
      hand: [ST01-001]
      deck: *deck
      field:
      - {card: BSS01-002, cores: 1}
      - {card: ST01-004, cores: 1}
      - {card: ST01-006, cores: 1}
    p2:
      life: 2
      reserve: 0
      soul: p2:PR-010
      deck: *deck
      field:
      - {card: PR-010, cores: 1}
      - {card: BSS01-003, cores: 1}
  solution: [play ST01-001 pay reserve=3 with soul, end, 'attack p1:BSS01-002', pass, pass, take,
    'attack p1:ST01-001', pass, pass, 'block p2:PR-010', pass, pass, 'attack p1:ST01-006', pass, pass,
    'block p2:BSS01-003', pass, 'awaken p1:ST01-006 with p1:BSS01-002=1', pass, pass, 'attack p1:ST01-004',
    pass, pass, take]

- name: tireless-guard
  title: {en: The tireless guard, zh: 不倦的守卫}
  grade: 3
  themes: [armor, cores, defence]
  hint:
    en: After Capybot blocks, the Eagle can block again and again. It has 4000 BP.
    zh: 水豚防御之后，雪灾之鹰就能一再防御。它的 BP 是4000。
  idea:
    en: >-
      The Eagle has Armor, so Capybot lets it block while exhausted. Raise the Falcon and lead with your two
      4000 BP spirits: the Eagle dies if it blocks either.
    zh: 雪灾之鹰有装甲，水豚能让它在疲劳时防御。把猎鹰升级，先用两只 4000 BP 的战魂攻击：它防御哪一只都会被破坏。
  position:
    turn: 6
    active: 1
    step: main
    p1:
      life: 2
      reserve: 2
      soul: p1:BSS01-056
      deck: *deck
      field:
      - {card: BSS01-056, cores: 1}
      - {card: BSS06-056, cores: 1}
      - {card: BSS04-061, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:BSS03-051
      deck: *deck
      field:
      - {card: BSS03-051, cores: 1}
      - {card: BSS02-045, cores: 1}
  solution: ['move reserve=2 to p1:BSS01-056', end, 'attack p1:BSS01-056', pass, pass, 'block p2:BSS03-051',
    pass, pass, 'attack p1:BSS04-061', pass, pass, 'block p2:BSS02-045', pass, pass, 'attack p1:BSS06-056',
    pass, pass, take]

- name: pilgrims-progress
  title: {en: Pilgrim's progress, zh: 朝圣之路}
  grade: 3
  themes: [agile, gale, cores]
  hint:
    en: You cannot afford both the Ant's level 3 and the card in your hand. Not at the same time.
    zh: 蚂蚁的等级3和手里的卡，你的晶核不够同时兼顾。不同时呢？
  idea:
    en: >-
      At level 3 the Ant survives a block, and its Gale exhausts the other blocker. Agile then takes it back,
      and the same cores summon Century Dragron.
    zh: 等级3的蚂蚁被防御也能存活，暴风还使另一只防御者疲劳。随后用烈神速收回它，同一批晶核再召唤百年树龙人。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 1
      reserve: 5
      soul: p1:BSS03-078
      hand: [BSS06-012]
      deck: *deck
      field:
      - {card: BSS03-078, cores: 2}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST01-011
      deck: *deck
      field:
      - {card: ST01-011, cores: 1}
      - {card: BSS06-067, cores: 1}
  solution: ['move reserve=3 to p1:BSS03-078', end, 'attack p1:BSS03-078', pass, pass, 'block p2:BSS06-067',
    pass, pass, use BSS06-012 effect 1, play BSS06-012 pay reserve=6 with soul, 'attack p1:BSS06-012', pass,
    pass, take]

- name: walking-fortress
  title: {en: A walking fortress, zh: 会走的要塞}
  grade: 3
  themes: [ascend, cores]
  hint:
    en: Ascend leaves you one spirit. Read its level 2, and look at the rest of your field.
    zh: 转召之后你只剩一只战魂。看看它的等级2，再看看你场上还有什么。
  idea:
    en: >-
      When Forest Golem attacks at level 2, a nexus with a core becomes a spirit. Keep one core for a nexus,
      and it makes the second attack.
    zh: 等级2的森林魔像攻击时，有晶核的核心会变成战魂。给核心留1个晶核，第二次攻击就由它来。
  position:
    turn: 10
    active: 1
    step: main
    p1:
      life: 3
      reserve: 3
      soul: reserve
      hand: [BSS05-083]
      deck: *deck
      field:
      - {card: BSS03-116}
      - {card: ST06-007, cores: 6}
      - {card: BSS02-114}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST05-007, cores: 1}
  solution: ['play BSS05-083 ascend p1:ST06-007 pay reserve=2 p1:ST06-007=3 with reserve=2 soul',
    'move reserve=1 to p1:BSS03-116', end, 'attack p1:BSS05-083', 'choose p1:BSS03-116', pass, pass,
    'block p2:ST05-007', pass, pass, 'attack p1:BSS03-116', pass, pass, take]

- name: cores-used-twice
  title: {en: Cores used twice, zh: 一核两用}
  grade: 3
  themes: [swift, cores, soul]
  hint:
    en: The Sparrow in your hand needs the soul core, and Swift pays from the reserve alone.
    zh: 手里的麻雀需要魂晶核，而神速只能用预备区的晶核。
  idea:
    en: >-
      Swap the soul core into your reserve, and attack. A blocked spirit that dies returns its core, and Swift
      then summons the Sparrow with the soul core, refreshed.
    zh: 把魂晶核换到预备区再攻击。被防御而破坏的战魂会退回晶核，神速就能用魂晶核支付，让麻雀以恢复状态上场。
  position:
    turn: 4
    active: 1
    step: main
    p1:
      life: 3
      reserve: 3
      soul: p1:BSS04-075
      hand: [ST05-006, BSS04-070]
      deck: *deck
      field:
      - {card: BSS04-070, cores: 1}
      - {card: BSS04-075, cores: 1}
    p2:
      life: 2
      reserve: 0
      soul: p2:ST01-005
      deck: *deck
      field:
      - {card: ST01-005, cores: 1}
      - {card: ST05-003, cores: 1}
  solution: ['move reserve=1 to p1:BSS04-075', move soul to reserve, end, 'attack p1:BSS04-070', pass,
    play ST05-006 pay reserve=1 with reserve=1, pass, pass, 'block p2:ST05-003', pass, pass,
    'attack p1:BSS04-075', pass, pass, 'block p2:ST01-005', pass, pass, 'attack p1:ST05-006', pass,
    play BSS04-070 pay soul with reserve=1, pass, pass, take, 'attack p1:BSS04-070', pass, pass, take]

- name: round-trip
  title: {en: The round trip, zh: 绕个圈子}
  grade: 3
  themes: [agile, cores]
  hint:
    en: Century Dragron is too dear to help, but Agile does not make you summon it.
    zh: 百年树龙人太贵，帮不上忙，不过烈神速并不强制召唤。
  idea:
    en: >-
      Century Dragron's Agile takes the Samurai back after its attack. Fire Antman, at level 2, survives its
      own block, and the Samurai's Agile makes a third attacker.
    zh: 武士攻击后，用百年树龙人的烈神速把它收回。等级2的火蚁人被防御也能存活，再用武士的烈神速换出第三只攻击者。
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 5
      soul: p1:BSS06-013
      hand: [BSS06-012, BSS02-085]
      deck: *deck
      field:
      - {card: BSS06-013, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:CB01-042/2
      deck: *deck
      field:
      - {card: CB01-042, cores: 1}
      - {card: CB01-042, cores: 1}
  solution: [play BSS02-085 pay reserve=1 with reserve=1, 'move reserve=1 to p1:BSS02-085', end,
    'attack p1:BSS06-013', pass, pass, 'block p2:CB01-042', pass, pass, use BSS06-012 effect 1,
    'attack p1:BSS02-085', pass, pass, 'block p2:CB01-042', pass, pass, use BSS06-013 effect 1,
    play BSS06-013 pay reserve=4 with soul, 'attack p1:BSS06-013', pass, pass, take]

- name: back-door
  title: {en: By the back door, zh: 暗度陈仓}
  grade: 3
  themes: [agile, cores, burst]
  hint:
    en: Your burst could summon a cheap green spirit, if only you had one in your hand.
    zh: 你的爆裂能召唤一只便宜的绿色战魂，可惜手里没有。
  idea:
    en: >-
      At level 2 the Antman survives its block, and Agile takes it back to your hand. When the Mantis is
      destroyed, Savage Power summons the Antman again.
    zh: 等级2的蚁人被防御也能存活，再用烈神速把它收回手牌。螳螂被破坏时，野性之力把蚁人重新召唤出来。
  position:
    turn: 4
    active: 1
    step: main
    p1:
      life: 3
      reserve: 2
      soul: p1:ST05-009
      hand: [BSS06-012]
      deck: *deck
      burst: ST05-014
      field:
      - {card: ST05-009, cores: 1}
      - {card: BSS05-085, cores: 1}
    p2:
      life: 1
      reserve: 0
      soul: p2:ST05-003
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: BSS02-080, cores: 1}
  solution: ['move reserve=1 to p1:ST05-009', end, 'attack p1:ST05-009', pass, pass, 'block p2:ST05-003',
    pass, pass, use BSS06-012 effect 1, 'attack p1:BSS05-085', pass, pass, 'block p2:BSS02-080', pass, pass,
    burst, play ST05-009 pay reserve=2 with reserve=1, 'no', 'attack p1:ST05-009', pass, pass, take]

- name: shadow-play
  title: {en: Shadow play, zh: 如影随形}
  grade: 3
  themes: [astral, swift, cores]
  hint:
    en: The Phoenix stops two attackers if it wins its block. Your Shadow can attack twice, if it survives.
    zh: 凤凰只要防御获胜，就能挡下两只攻击者。露瑟莉姆之影只要存活，就能攻击两次。
  idea:
    en: >-
      Summon Tamba and give up the Antman, so that the Shadow, at level 3, survives any block and returns to
      your hand. Swift brings it back, and gives Tamba Astral.
    zh: 召唤丹波，再牺牲蚁人把影升到等级3：它被谁防御都能存活并回到手牌。神速让它再次上场，丹波也因此获得星界。
  position:
    turn: 7
    active: 1
    step: main
    p1:
      life: 3
      reserve: 4
      soul: p1:PR-073
      hand: [BSS06-058]
      deck: *deck
      field:
      - {card: PR-073, cores: 1}
      - {card: ST05-009, cores: 3}
    p2:
      life: 1
      reserve: 1
      soul: reserve
      deck: *deck
      field:
      - {card: ST05-003, cores: 1}
      - {card: ST05-001, cores: 1}
  solution: [play BSS06-058 pay reserve=2 with reserve=1, 'move reserve=1 p1:ST05-009=3 to p1:PR-073', end,
    'attack p1:PR-073', pass, pass, 'block p2:ST05-003', pass, pass, 'yes', 'attack p1:BSS06-058', pass,
    play PR-073 pay reserve=4 with soul, 'choose p1:BSS06-058 effect 2', pass, pass, take]

- name: a-second-dose
  title: {en: A second dose, zh: 再来一剂}
  grade: 3
  themes: [luster, flash]
  hint:
    en: One Drowsy Fumes destroys neither blocker. You hold only one copy.
    zh: 一次催眠烟雾破坏不了任何防御者，而你只有一张。
  idea:
    en: >-
      Lead with Mace Angel and, once it is blocked, use the Fumes on the other blocker. It dies, which frees a
      core, and its Luster returns the card for a second use.
    zh: 先用战锤天使攻击，被防御后对另一只防御者使用烟雾。战锤天使被破坏，腾出1个晶核，光芒再把这张卡收回来用第二次。
  position:
    turn: 21
    active: 1
    step: main
    p1:
      life: 2
      reserve: 1
      soul: p1:ST04-006
      hand: [ST04-016]
      deck: *deck
      field:
      - {card: ST04-006, cores: 1}
      - {card: BSS02-061, cores: 1}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: *deck
      field:
      - {card: ST04-006, cores: 3}
      - {card: BSS04-042, cores: 4}
  solution: [end, 'attack p1:BSS02-061', pass, pass, 'block p2:BSS04-042', pass, play ST04-016 pay reserve=1,
    'choose p2:ST04-006', pass, pass, 'attack p1:ST04-006', pass, play ST04-016 pay reserve=1,
    'choose p2:ST04-006', pass, pass, take]
