- name: a-spare-core
  title: {en: A spare core, zh: 多余的晶核}
  grade: 1
  themes: [cores]
  hint: {en: 'Does the Captain need both of its cores?', zh: 队长需要两个晶核吗？}
  idea: {en: A core on the field can summon a second attacker., zh: 场上的晶核也能用来召唤第二只攻击者。}
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 0
      soul: p1:ST01-011
      hand: [ST01-004]
      deck: [ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005,
        ST01-005, ST01-005]
      field:
      - {card: ST01-011, cores: 2}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: [ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005,
        ST01-005, ST01-005]
      field:
      - {card: ST05-010, cores: 1}
  solution: ['play ST01-004 with p1:ST01-011=1', end, 'attack p1:ST01-011', pass,
    pass, 'block p2:ST05-010', pass, pass, 'attack p1:ST01-004', pass, pass, take]
- name: clear-the-way
  title: {en: Clear the way, zh: 扫清道路}
  grade: 1
  themes: [flash]
  hint: {en: 'Which spirits can block?', zh: 哪些战魂能防御？}
  idea: {en: An exhausted spirit cannot block., zh: 疲劳的战魂不能防御。}
  position:
    turn: 5
    active: 1
    step: main
    p1:
      life: 3
      reserve: 3
      soul: p1:ST01-011
      hand: [ST05-015]
      deck: [ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005,
        ST01-005, ST01-005]
      field:
      - {card: ST01-011, cores: 2}
    p2:
      life: 1
      reserve: 0
      spent: 1
      soul: spent
      deck: [ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005, ST01-005,
        ST01-005, ST01-005]
      field:
      - {card: ST05-010, cores: 1}
  solution: [end, 'attack p1:ST01-011', pass, play ST05-015 pay reserve=3, pass, pass,
    take]
