"""A turn that a player only watched, in a few sentences."""

from battlespirits.text.phrase import Phrase

MEANWHILE = Phrase("Meanwhile: ", "回顾：")
DID = Phrase("{name} {deeds}.", "{name}{deeds}。")
PLAYED = Phrase("played {cards}", "打出了{cards}")
SET_BURST = Phrase("set a burst", "设置了爆裂")
ATTACKED_ONCE = Phrase("attacked once", "攻击了1次")
ATTACKED = Phrase("attacked {count} times", "攻击了{count}次")
THEN = Phrase("; ", "，")
IDLE = Phrase("{name} played nothing and did not attack.", "{name}没有出牌，也没有攻击。")
YOU_LOST = Phrase("You lost {things}.", "你失去了{things}。")
THEY_LOST = Phrase("{name} lost {things}.", "{name}失去了{things}。")
LIFE = Phrase("{count} life", "{count}点生命")
FROM_DECK = Phrase("{cards} from the deck", "牌库的{cards}")
FROM_HAND = Phrase("{cards} from the hand", "手牌{cards}")
CORES_OFF = Phrase("{cores} from the field", "场上的{cores}")
RETURNED = Phrase("Back to the hand: {cards}.", "{cards}回到了手牌。")
YOU_DREW = Phrase("You drew {cards}.", "你抽到了{cards}。")
TIMES = Phrase("{card} x{count}", "{count}张{card}")
