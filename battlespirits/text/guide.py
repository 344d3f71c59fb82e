"""What the coach says in the guided game. A lesson fits four lines of the smallest window."""

from battlespirits.text.phrase import Phrase

TITLE = Phrase("Your first game", "教学对局")
PUPIL = Phrase("Rookie", "新手")
RIVAL = Phrase("Rival", "对手")

WELCOME = Phrase(
    "You summon spirits and attack with them. Each attack that is not blocked takes 1 of your rival's life, "
    "and whoever runs out of life loses.\n\n"
    "Everything runs on cores: they pay for cards, and they keep spirits alive and make them stronger.\n\n"
    "You join this game in the middle, with the green cards, and 2 life against 3. The lines with a green "
    "bar say what to do and which key does it. Nothing can go wrong.",
    "召唤战魂，用它们发起攻击。每次攻击只要没被防御，就会削减对手1点生命，生命先归零的一方落败。\n\n"
    "一切都靠晶核运转：出牌要用晶核支付，战魂也要靠晶核存活和变强。\n\n"
    "你将从对局中途接手绿色的一方，你剩2点生命，对手剩3点。带绿色竖线的几行会告诉你该做什么、按哪个键。"
    "放心尝试，不会走错。",
)
TO_THE_TABLE = Phrase("To the table", "上牌桌")

# The fields name cards: see ui/guide/script.py.
SUMMON = Phrase(
    "Summoning. Your reserve holds 8 cores. {goat} costs 1, which is spent until your next turn. One more "
    "core goes on it, since a spirit with no core dies. Summon {goat}.",
    "召唤。你的预备区有8个晶核。{goat}的费用是1，付掉的晶核进入废弃区，要到你的下个回合才回来。"
    "还要在它身上放1个晶核，因为没有晶核的战魂无法存活。请召唤{goat}。",
)
REDUCTIONS = Phrase(
    "Reductions. {goat} puts a green symbol (G) on your field. Each symbol that matches one of a card's "
    "reductions takes 1 off its cost, so {toucan} now costs 2 instead of 3. Summon it.",
    "减免。{goat}为你的场上带来1个绿色标志（绿）。卡上的每个减免只要对应场上一个同色标志，费用就减1，"
    "所以{toucan}的费用从3降到了2。请召唤它。",
)
LEVELS = Phrase(
    "Levels. The cores on a card set its level, and the level sets its BP, its strength in battle. In your "
    "main step you move cores freely. With 3 cores {toucan} is level 2, with 6000 BP. Raise it.",
    "等级。卡上的晶核数决定等级，等级决定BP，也就是战斗力。在己方主要阶段可以随意移动晶核。"
    "{toucan}有3个晶核时是等级2，BP为6000。请把它升上去。",
)
SOUL_CORE = Phrase(
    "The soul core. Your last core ({soul}) is the soul core. It works like any other, but some cards reward "
    "it: if {goat} holds it as your rival's attacks begin, you get a spent core back. Put it on {goat}.",
    "魂晶核。预备区剩下的那个（{soul}）是魂晶核。它能当普通晶核用，而有些卡会因它得到好处："
    "对手的攻击阶段开始时，若{goat}带着它，你就能从废弃区收回1个晶核。请把它放到{goat}上。",
)
SET_BURST = Phrase(
    "Bursts. A burst is a trap: you set it face down, for free, and spring it when its condition happens. "
    '{trap} waits for your rival\'s next "when summoned" effect. Set it.',
    "爆裂。爆裂就像陷阱：先免费盖放，等条件达成时再发动。{trap}等待的是对手的“召唤时”效果。请把它设置为爆裂。",
)
END_MAIN = Phrase(
    "Your reserve is empty, so your main step is done. Keep {boost} as a surprise. Next, the attack step.",
    "预备区空了，主要阶段到此为止。{boost}先留在手里，稍后有妙用。接下来是攻击阶段。",
)
ATTACK = Phrase(
    "Attacking. A spirit can attack in the turn it arrives. Both of your rival's spirits are exhausted (z) "
    "from attacking, so they cannot block. Attack with {toucan}.",
    "攻击。战魂登场的当回合就能攻击。对手的两只战魂攻击过，正处于疲劳状态（疲），无法防御。请用{toucan}攻击。",
)
PASS_FLASH = Phrase(
    "Flash windows. In every battle both players get a chance to use Flash magic, such as your {boost}. You "
    "need no help here, so pass.",
    "灵动时机。每场战斗中，双方都有机会使用灵动魔法，比如你手里的{boost}。这次用不着，先放弃这个机会。",
)
END_TURN = Phrase(
    "A hit! Your rival is down to 2 life. But attacking exhausted {toucan}, so it cannot block next turn. "
    "Keep {goat} at home as a guard, and end your turn.",
    "命中！对手还剩2点生命。不过{toucan}攻击后疲劳了，下回合无法防御。把{goat}留下来防守，结束回合吧。",
)
SPRING = Phrase(
    'Your rival summoned {boar} and used its "when summoned" effect. That is what your burst was waiting '
    "for. Activate it: it costs nothing.",
    "对手召唤了{boar}，并使用了它的“召唤时”效果。你的爆裂等的正是这一刻。请发动它，不需要费用。",
)
AIM = Phrase(
    "The burst exhausts one opposing spirit, which then can neither attack nor block. Stop the strongest: "
    "{captain}, with 7000 BP.",
    "这张爆裂能使对手的1只战魂疲劳，让它既不能攻击也不能防御。请选最强的那只：BP 7000的{captain}。",
)
DECLINE = Phrase(
    "After a burst you may pay the card's cost to get its other effect too. You have no cores to spare, so "
    "decline.",
    "爆裂结算后，还可以支付这张卡的费用来使用它的另一个效果。现在晶核不宽裕，就不支付了。",
)
WAIT = Phrase(
    "{dragon} attacks you with 2000 BP, and the soul core has won you a core back. Do not show your trick "
    "yet: there is a second flash window after a block. Pass.",
    "{dragon}以BP 2000向你攻来，而魂晶核已经帮你收回了1个晶核。"
    "先别亮出底牌：防御之后还有一次灵动时机，这次先放弃。",
)
BLOCK = Phrase(
    "Blocking. You can take the hit and lose a life, or block with a spirit that is not exhausted; then the "
    "lower BP is destroyed. {goat} would lose, 1000 to 2000. Block with it all the same.",
    "防御。你可以承受攻击、失去1点生命，也可以用未疲劳的战魂防御，BP较低的一方会被破坏。"
    "{goat}是1000对2000，看起来会输，但请照样用它防御。",
)
FLASH = Phrase(
    "Flash. Now for the trick: {boost} gives a spirit +2000 BP. Your two green symbols cut its cost from 3 "
    "to 1, just what your reserve holds. Use it.",
    "灵动。亮底牌的时候到了：{boost}能让1只战魂BP+2000。你的2个绿色标志把费用从3减到1，预备区正好够付。"
    "请使用它。",
)
BOOST = Phrase(
    "Give the 2000 BP to {goat}, and it wins the battle, 3000 to 2000.",
    "把这2000 BP加给{goat}，它就能以3000对2000赢下战斗。",
)
NEW_TURN = Phrase(
    "{dragon} is destroyed, and it is your turn. As in every turn, you gained a core and drew a card, your "
    "spirits refreshed, and your spent cores came back. Summon the card that you drew, {porcupine}.",
    "{dragon}被破坏了，又轮到你。和每个回合一样：你得到1个晶核、抽了1张牌，战魂全部恢复，废弃区的晶核也回来了。"
    "请召唤刚抽到的{porcupine}。",
)
COUNT = Phrase(
    "Now count: you have three attackers, and your rival has one spirit that can block, and 2 life. Go on to "
    "the attack step.",
    "算一算：你有3只战魂能攻击，对手只有1只能防御，生命只剩2点。进入攻击阶段吧。",
)
DRAW_OUT = Phrase(
    "Lead with your strongest, {toucan}. Whatever blocks it is destroyed.",
    "先用最强的{toucan}攻击。谁来防御都会被它破坏。",
)
PRESS_ON = Phrase(
    "{boar} blocked and was destroyed. Nobody is left to stop {porcupine}.",
    "{boar}防御后被破坏了。再没有谁能拦住{porcupine}。",
)
FINISH = Phrase(
    "One life to go. An unblocked attack takes 1 life whatever its BP, so even {goat} will do. Win the game!",
    "只差1点了。没被防御的攻击不论BP多少都能削减1点生命，{goat}也不例外。拿下这一局吧！",
)

WATCH = Phrase("Your rival is playing. Watch the log.", "对手正在行动，请留意记录。")
WON = Phrase(
    "Well played! That is the whole game, but for nexuses, which stay on your field and help from there. In "
    "any game, . opens a card in full and ? gives the keys and rules.",
    "打得漂亮！还没见到的只有核心卡：它们留在场上持续提供帮助。任何对局中都可以按 . 查看卡牌详情，"
    "按 ? 查看按键和规则。",
)
GAVE_UP = Phrase("You can start the guided game again whenever you like.", "随时可以重新开始教学对局。")
NOT_NOW = Phrase(
    "A real game would allow that. For now, follow the lesson.", "正式对局中可以这样做，现在请先跟着教学走。"
)

# What comes next
PUZZLES = Phrase("puzzles", "残局")
FIRST_PUZZLES = Phrase("The first puzzles: find the win in one turn", "最初的几道残局：在一个回合内获胜")

# The next key
PRESS = Phrase("Press {key} {why}.", "按 {key}，{why}。")
TO_PICK = Phrase("to pick {card}", "选择{card}")
TO_REACH = Phrase("to move towards {card}", "把光标移向{card}")
TO_CONFIRM = Phrase("to confirm", "确认")
TO_SET = Phrase("to set it", "设置为爆裂")
TO_RAISE = Phrase("to raise it a level", "升一级")
TO_MOVE_SOUL = Phrase("to move the soul core here", "把魂晶核移过来")
TO_STOP_MOVING = Phrase("to finish moving cores", "结束移动晶核")
TO_GO_BACK = Phrase("to go back", "返回")
TO_LEAVE = Phrase("to leave the table", "离开牌桌")
TO_PUZZLES = Phrase("to go on to the first puzzles", "开始最初的几道残局")
TO_SAY = {
    "main": Phrase("to end the main step", "结束主要阶段"),
    "attack": Phrase("to end your turn", "结束回合"),
    "flash": Phrase("to pass", "放弃"),
    "burst": Phrase("to activate it", "发动"),
    "burst_cost": Phrase("to decline", "不支付"),
}
KEY_NAMES = {
    "enter": Phrase("Enter", "Enter 键"),
    "escape": Phrase("Esc", "Esc 键"),
    "up": Phrase("the Up arrow", "上方向键"),
    "down": Phrase("the Down arrow", "下方向键"),
    "left": Phrase("the Left arrow", "左方向键"),
    "right": Phrase("the Right arrow", "右方向键"),
}
