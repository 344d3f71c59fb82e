# The Chinese for each family, and for the parts of card names that effects look for. Model-translated.
families:
  Aberration: 异兽
  Aegis General: 守护神将
  Ancient Dragon: 古龙
  Android: 机人
  Angel: 天使
  Armored Beast: 甲兽
  Armored Dragon: 甲龙
  Asuka: 明日香
  Beastfolk: 兽人
  Beauty: 美姬
  Birdfolk: 鸟人
  Bladebeast: 剑兽
  Carapite: 壳人
  Construct: 构装体
  Crystal Divinity: 晶神
  Darkling: 暗灵
  Dragonoid: 龙人
  EVA-00: 零号机
  EVA-01: 初号机
  EVA-02: 2号机
  EVA-05: 5号机
  EVA-08: 8号机
  EVA-13: 第13号机
  Elemental: 元素
  Emperor Beast: 皇兽
  Fabled Beast: 幻兽
  Fair Folk: 妖精
  Familiar: 使魔
  First Adams' Vessel: 第一亚当斯容器
  Flying Fish: 飞鱼
  Frolicker: 戏灵
  Gendoh: 源堂
  Giant Beast: 巨兽
  Glowbug: 光虫
  Golem: 魔像
  Great Overlord: 大霸王
  Greatbeetle: 巨甲虫
  Hydra: 海首
  Ice Princess: 冰姬
  Imperator: 统帅
  Insectoid: 怪虫
  Kaworu: 薰
  Lava Fish: 熔鱼
  Leaf Kindred: 叶族
  Lightguider: 光导
  Lyric Bird: 歌鸟
  Machine Beast: 机兽
  Mari: 真理
  Mark.06: Mark.06
  Mark.09: Mark.09
  Mecha: 机甲
  Misato: 美里
  NERV: NERV
  Netherine: 冥族
  Nightling: 夜族
  Otherlander: 异乡人
  Pilot: 驾驶员
  Plantfolk: 树魔
  Preybird: 猛禽
  Pterosaur: 翼龙
  Rei: 丽
  "Rei (Tentative)": 丽（暂称）
  Reptoid: 爬兽
  Ruin Dragon: 灭龙
  Seafae: 海灵
  Serpent: 妖蛇
  Shadow: 魔影
  Shinji: 真嗣
  Six Aegis Emperor: 六守护皇
  Skybinder: 缚天
  Skyfang: 空牙
  Spirit Beast: 灵兽
  Star Dragon: 星龙
  Supsprite: 飨灵
  Surveyor: 观星者
  Terrasaur: 地龙
  Token: 衍生物
  Toy: 玩偶
  Undead: 不死
  Valiant Hero: 英杰
  Voidlord: 虚空领主
  WILLE: WILLE
  Wanderfae: 漂精
  War Dragon: 战龙
  War God: 斗神
  Warbeast: 战兽
  Wildsoul: 游魂
names:
  12th Angel: 第12使徒
  Cooking: 料理
  Siegwurm: 齐格弗姆
  Valkyrie: 女武神
