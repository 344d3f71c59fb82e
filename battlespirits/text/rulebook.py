"""The rules as the game explains them to a newcomer. Bodies are plain paragraphs, for the screen to wrap."""

from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import KEYWORDS, REMINDERS, STEPS


def _paragraphs(*paragraphs: Phrase) -> Phrase:
    return Phrase(*("\n\n".join(side) for side in zip(*paragraphs, strict=True)))


# For each step, and for the three questions that interrupt one.
STEP_HELP: dict[str, Phrase] = {
    "first": Phrase(
        "Look at your 4 cards, and choose who starts; mulligans follow. In the first turn the first player "
        "gains no core and cannot attack.",
        "查看你的4张手牌，决定谁先手，之后双方才换牌。先手玩家的第一个回合不增加晶核，也不能攻击。",
    ),
    "setup": Phrase(
        "Look at your 4 cards. Keep them and draw a fifth, or take a mulligan: 4 new cards, and no fifth. "
        "A hand with cheap spirits is usually worth keeping.",
        "查看你的4张手牌。可以保留并再抽第5张，也可以换牌：重抽4张，但没有第5张。"
        "起手有低费战魂时，通常值得保留。",
    ),
    "start": Phrase(
        "Your turn begins. If your deck is empty now, you lose.", "回合开始。此时若你的牌库已空，你就输了。"
    ),
    "core": Phrase(
        "Your reserve gains 1 core from the void. The game's first turn skips this step.",
        "你的预备区从虚空得到1个晶核。整局的第一个回合跳过此阶段。",
    ),
    "draw": Phrase("You draw a card, even in the game's first turn.", "抽1张牌，整局的第一个回合也不例外。"),
    "refresh": Phrase(
        "Your exhausted cards refresh, and your spent cores come back to your reserve.",
        "己方疲劳的卡全部恢复，废弃区的晶核全部回到预备区。",
    ),
    "main": Phrase(
        "Summon spirits, place nexuses, use magic, and move cores to change levels, in any order and as "
        "often as you can afford. You may also set one burst. Cores that you spend stay spent until your "
        "next refresh step, so keep a few if you want Flash magic in the opponent's turn.",
        "召唤战魂、放置核心、使用魔法、移动晶核来调整等级，顺序和次数不限，另外还可以设置（盖放）1张爆裂。"
        "花掉的晶核要到你的下个恢复阶段才回来，想在对手回合使用灵动魔法就要留下几个。",
    ),
    "attack": Phrase(
        "Attack with refreshed spirits, one battle at a time, or not at all. An attacker is exhausted, so it "
        "cannot block in the opponent's next turn. The game's first turn skips this step.",
        "用恢复状态的战魂逐一发起攻击，也可以不攻击。攻击过的战魂会疲劳，在对手的下个回合无法防御。"
        "整局的第一个回合跳过此阶段。",
    ),
    "end": Phrase(
        'End-step effects resolve, all "this turn" effects stop, and the turn passes.',
        "先结算结束阶段的效果，然后所有“本回合”效果失效，轮到对方。",
    ),
    "flash": Phrase(
        "In a flash window the players take turns, the defender first. On yours, use one Flash effect, "
        "Swift or Awaken, or pass. Two passes in a row close the window; if the opponent acts after your "
        "pass, you get another chance.",
        "灵动时机由防御方先行，双方轮流行动：每次可使用1个灵动效果、神速或觉醒，也可以放弃。"
        "双方连续放弃则时机结束；你放弃后若对手有所行动，你仍可再次行动。",
    ),
    "block": Phrase(
        "Block by exhausting a refreshed spirit: after another flash window the lower BP is destroyed, and a "
        "tie destroys both. Or let the attack through and lose life, which goes to your reserve as a core "
        "that you can use.",
        "使1只恢复状态的战魂疲劳即可防御：再经过一次灵动时机后，BP较低的一方被破坏，相同则同归于尽。"
        "也可以不防御而失去生命，失去的生命会进入预备区，成为可用的晶核。",
    ),
    "burst": Phrase(
        "When your set burst's condition happens, you may activate it for free, and then pay the card's cost "
        "if you also want its other effect. If you decline, it stays set and secret for a later chance.",
        "盖放的爆裂达成条件时，你可以免费发动它，之后还可以支付费用来使用它的另一个效果。"
        "若不发动，它会继续盖放、不被公开，留待下次机会。",
    ),
}

_GOAL = _paragraphs(
    Phrase(
        "Each player starts with 5 life. You win by taking the opponent's last life, or when their turn "
        "starts and their deck is empty.",
        "双方各有5点生命。把对手的生命降到0，或者对手在其回合开始时牌库已空，你就获胜。",
    ),
    Phrase(
        "There are three types of card. Spirits stay on your field, where they attack and block. Nexuses "
        "stay too, and help without fighting. Magic works once and goes to the trash.",
        "卡牌分三类：战魂留在场上，负责攻击和防御；核心也留在场上，不参加战斗，只提供支援；"
        "魔法生效一次后进入废弃区。",
    ),
    Phrase(
        "Everything runs on cores. The same few cores pay for your cards and keep your spirits alive and "
        "strong, so the game lies in sharing them out.",
        "一切都靠晶核运转。打出卡牌要用它，维持和强化战魂也要用它，胜负就在于如何分配。",
    ),
)

_SETUP = _paragraphs(
    Phrase(
        "A deck has 50 to 60 cards, with at most 4 of one name. The first player is drawn by lot and picks a "
        "deck first. Both players may pick the same one.",
        "牌组由50至60张卡组成，同名卡最多4张。先手玩家随机决定，并先选牌组；双方可以选同一副。",
    ),
    Phrase(
        "You begin with 5 life, 4 cards in hand, and a reserve of 3 cores and your soul core.",
        "开局时你有5点生命和4张手牌，预备区有3个晶核和1个魂晶核。",
    ),
    STEP_HELP["setup"],
    Phrase(
        "Your hand and your set burst are secret, and nobody knows the order of a deck. All else is public. "
        "Neither the hand nor the field has a size limit.",
        "手牌和盖放的爆裂对对手保密，牌库顺序双方都不知道，其余信息全部公开。手牌和场上的卡都没有数量上限。",
    ),
)

_TURN = _paragraphs(
    Phrase(
        "A turn has seven steps. Your choices lie in Main and Attack.",
        "每回合有七个阶段，需要你做决定的是主要阶段和攻击阶段。",
    ),
    *(
        Phrase(
            f"{number}. {STEPS[key].en}: {STEP_HELP[key].en}",
            f"{number}. {STEPS[key].zh}阶段：{STEP_HELP[key].zh}",
        )
        for number, key in enumerate(("start", "core", "draw", "refresh", "main", "attack", "end"), 1)
    ),
)

_PLAYING = _paragraphs(
    Phrase(
        "To play a card, pay its cost in cores from your reserve, from your field cards, or both. They "
        "become spent cores, and return in your next refresh step.",
        "打出卡牌时，从预备区或己方场上的卡取晶核支付费用，两处可以混用。"
        "付出的晶核进入废弃区，在你的下个恢复阶段回到预备区。",
    ),
    Phrase(
        "A card's reductions make it cheaper: 1 less for each that is matched by a symbol of that colour on "
        "your field, exhausted cards included. A card costing 4 with 2 red reductions takes 3 cores if you "
        "have one red symbol, and 2 if you have two or more.",
        "减免可以降低费用：卡上的每个减免，只要己方场上有一个同色标志与之对应，费用就减1，疲劳的卡也算在内。"
        "例如费用为4、带2个红色减免的卡，你有1个红色标志时付3，有2个或更多时付2。",
    ),
    Phrase(
        "Besides its cost, a spirit needs at least its level 1 cores placed on it, even if it is summoned "
        "for free. It may attack in the turn it arrives. Most nexuses need no core at level 1.",
        "除费用外，还要在战魂上放置至少够1级的晶核，免费召唤也不例外。战魂在登场的回合就能攻击。"
        "核心在1级时通常不需要晶核。",
    ),
    Phrase(
        "A magic card gives you one of its effects: a Main effect in your main step, or a Flash effect in a "
        "battle.",
        "魔法卡每次只能使用其中一个效果：主要效果在己方主要阶段使用，灵动效果在战斗中使用。",
    ),
    Phrase(
        'In card text, a "target" is selected by you as the effect resolves, from either side unless one is '
        "named. You must select the stated number, or all there are. Where text speaks of what a card "
        "costs, it means the cost before reductions.",
        "卡牌文字中的“选择”在效果结算时进行，未指明哪一方时双方的卡都可以选。必须选足所写的数量，不够则全选。"
        "文字中提到的费用，都指减免之前的费用。",
    ),
)

_CORES = _paragraphs(
    Phrase(
        "Your cores are in your life, in your reserve, on your field cards, or spent. New ones come from the "
        "void, which never runs out.",
        "你的晶核分布在生命区、预备区、场上的卡上和废弃区。新的晶核来自取之不尽的虚空。",
    ),
    Phrase(
        "The cores on a card set its level, and the level sets its battle power (BP) and which effects "
        "work: one marked Lv2-3 works only at levels 2 and 3. In your main step you move cores freely among "
        "your reserve and your field. When a card leaves the field, its cores go to your reserve.",
        "卡上的晶核数决定等级，等级决定战斗力（BP）和哪些效果有效：标有Lv2-3的效果只在2级和3级有效。"
        "在己方主要阶段，晶核可以在预备区和己方场上随意移动。卡离场时，上面的晶核回到预备区。",
    ),
    Phrase(
        "Your one soul core counts and pays like any other core, but some effects work only for the spirit "
        "that holds it, or ask you to spend it.",
        "魂晶核每人只有1个，计数和支付时与普通晶核相同，但有些效果只对带有它的战魂生效，或者要求支付它。",
    ),
)

_BATTLE = _paragraphs(
    Phrase(
        "1. Exhaust a refreshed spirit to attack. You attack the opponent, never a spirit of your choice.",
        "1. 使1只恢复状态的战魂疲劳，发起攻击。攻击的对象是对手本人，不能指定战魂。",
    ),
    Phrase(f"2. {STEP_HELP['flash'].en}", f"2. {STEP_HELP['flash'].zh}"),
    Phrase(
        "3. The defender may block by exhausting a refreshed spirit. Only a block opens a second flash "
        "window.",
        "3. 防御方可以使1只恢复状态的战魂疲劳来防御。只有防御了，才会有第二次灵动时机。",
    ),
    Phrase(
        "4. If blocked, compare BP: the lower is destroyed, and a tie destroys both. If not, the defender "
        "moves 1 life to their reserve for each of the attacker's symbols.",
        "4. 若被防御则比拼BP：较低的一方被破坏，相同则都被破坏。"
        "若未被防御，攻击的战魂每有1个标志，防御方就将1点生命移到预备区。",
    ),
    Phrase(
        "An attack stays blocked even if the blocker leaves, and does nothing if the attacker leaves. "
        "Exhausting or refreshing a spirit does not take it out of the battle. Cores cannot be moved freely "
        "in a battle.",
        "防御的战魂即使离场，攻击仍算被防御；攻击的战魂离场，攻击就落空。疲劳或恢复不会使战魂退出战斗。"
        "战斗中不能随意移动晶核。",
    ),
)

_BURSTS = _paragraphs(
    Phrase(
        "Some magic cards have a burst. Once in your main step you may set one face down, for free. You have "
        "room for one: a new burst sends the old to the trash.",
        "有些魔法卡带有爆裂效果。每个己方主要阶段，你可以免费将1张这样的卡盖放到爆裂区。"
        "爆裂区只能放1张，盖放新的会使旧的进入废弃区。",
    ),
    STEP_HELP["burst"],
    Phrase(
        "A burst can be activated in either player's turn, and then goes to the trash. While set, it cannot "
        "be played as ordinary magic; played from the hand, it has no burst effect.",
        "爆裂在双方的回合都能发动，发动后进入废弃区。盖放中的卡不能当作普通魔法使用；从手牌使用时则没有爆裂效果。",
    ),
)

_DESTRUCTION = _paragraphs(
    Phrase(
        "A spirit is destroyed when it loses or ties a BP comparison, when an effect destroys it, or when "
        "its BP falls to 0. The card goes to the trash, and its cores to its owner's reserve.",
        "战魂在比拼BP时落败或打平、被效果破坏，或者BP降到0，都会被破坏：卡进入废弃区，晶核回到持有者的预备区。",
    ),
    Phrase(
        "A card with too few cores for level 1 goes to the trash too. If you took them yourself, to pay or "
        'to move them, that is self-destruction, which sets off no "when destroyed" effect and no burst. '
        "If the opponent took them, it depends on the rule set.",
        "晶核不够维持1级的卡同样进入废弃区。若晶核是你自己支付或移走的，这叫自毁，不会触发“被破坏时”效果和爆裂；"
        "若是被对手移走的，则取决于所用的规则。",
    ),
    Phrase(
        "An effect triggers only once for things that happen together, such as two spirits being destroyed.",
        "同时发生的事（例如两只战魂一起被破坏）只会让一个效果触发一次。",
    ),
)

_KEYWORDS = _paragraphs(
    *(
        Phrase(f"{name.en}: {REMINDERS[key].en}", f"{name.zh}：{REMINDERS[key].zh}")
        for key, name in KEYWORDS.items()
    ),
    Phrase(
        "Token: a spirit that an effect summons, which is no card of the deck. It needs cores like any "
        "other, and when it leaves the field it is gone.",
        "衍生物：由效果召唤、不属于牌组的战魂。它和其他战魂一样需要晶核，离场后即消失。",
    ),
    Phrase(
        "A spirit has a keyword or an effect only at the levels marked on it. An effect that works while it "
        '"attacks or blocks" counts as a "when it blocks" effect.',
        "战魂只在所标的等级拥有相应的关键词或效果。“攻击或防御期间”的效果也算作“防御时”效果。",
    ),
)

_RULE_SETS = _paragraphs(
    Phrase(
        "A game uses the casual rules, which are the default, or the tournament rules, which are the "
        "official ones. They differ in three places.",
        "每局游戏使用休闲规则（默认）或比赛规则（即官方规则），两者有三处不同。",
    ),
    Phrase(
        "When the opponent's effect leaves your spirit short of cores, casual rules call it "
        "self-destruction. Tournament rules say that the opponent destroyed it, so bursts and other cards' "
        "effects can trigger; its own cannot if they need a level.",
        "对手的效果使你的战魂晶核不足时，休闲规则视为自毁；比赛规则视为被对手破坏，"
        "因此可以触发爆裂和其他卡的效果，但它自身需要等级的效果不会触发。",
    ),
    Phrase(
        "Casual rules also let you use a Flash effect in your own main step. Tournament rules allow it only "
        "in a flash window, unless it is marked Main too.",
        "休闲规则下，灵动效果也可以在己方主要阶段使用；比赛规则下，未同时标有“主要”的灵动效果只能在灵动时机使用。",
    ),
    Phrase(
        "Tournament rules ban a few cards, and limit one to a single copy. The deck builder marks them.",
        "比赛规则禁用少数卡牌，并将1张卡限制为只能放1张；牌组构筑中会标出这些卡。",
    ),
)

# Each is a title and a body, whose paragraphs are separated by a blank line.
CHAPTERS: tuple[tuple[Phrase, Phrase], ...] = (
    (Phrase("The goal", "游戏目标"), _GOAL),
    (Phrase("Setting up", "开局准备"), _SETUP),
    (Phrase("The turn", "回合流程"), _TURN),
    (Phrase("Playing cards", "出牌与减免"), _PLAYING),
    (Phrase("Cores and levels", "晶核与等级"), _CORES),
    (Phrase("Battle and flash", "战斗与灵动"), _BATTLE),
    (Phrase("Bursts", "爆裂"), _BURSTS),
    (Phrase("Destruction", "破坏与自毁"), _DESTRUCTION),
    (Phrase("Keywords", "关键词"), _KEYWORDS),
    (Phrase("The two rule sets", "两套规则"), _RULE_SETS),
)
