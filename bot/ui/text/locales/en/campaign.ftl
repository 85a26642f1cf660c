go-campaign = Campaign
where-campaign = Campaign
campaign-title = Campaign: The Road to Luofeng
campaign-welcome = Twelve nights of ghost lore, about five minutes each, for you alone. Each teaches one thing. New to the game? Take the tutorial first.
campaign-locked = 🔒 { $count } more to come
campaign-complete = The road is walked. Go back for the stars you left, or hold a siege with friends.
campaign-stars = ★ { $earned } of { $count }. Stars from different tries add up.
campaign-choose = Choose a chapter…
chapter-title = { $number }. { $title }
chapter-goal = **{ $goal }** within { $turns } turns
chapter-gives-up = ⚠️ Beginning here gives up your try at { $title }.
chapter-closed = This try was given up. Your stars are kept, and you can begin again.
refuse-chapter-locked = That chapter opens when you have reached the goal of the one before.
button-chapter = Story
button-chapter-begin = Begin
button-chapter-anew = Begin anew
button-chapter-resume = Go on with chapter { $number }
button-chapter-again = Try again
button-chapter-next = Next chapter

## The chapters

title-night-road = The Night Road
story-night-road =
    Someone falls into step beside you on the road to Wan market. “I am a ghost,” he says. “And you?”

    “So am I,” you say, as young Song Dingbo once did. He believes you. But he has friends along this road, and you have only a few coins.
advice-night-road = What you buy comes round when your deck is shuffled, so buy 🔶 artifacts early.
epilogue-night-road = At dawn your companion turns into a sheep. It fetches fifteen hundred coins.

title-painted-skin = The Painted Skin
story-painted-skin =
    Scholar Wang has taken in a lovely runaway, and will hear nothing against her. Then he looks through his study window, and sees a green-faced thing bent over a human skin, touching up the eyebrows.

    He has hung your whisk over his door. It will not hold her long.
advice-painted-skin = A king must be paid for in one go. A few strong artifacts do it; many small purchases only keep them apart.
epilogue-painted-skin = The skin slides to the floor. You roll it up like a scroll, and leave before Wang can explain.

title-emperors-dream = The Emperor's Dream
story-emperors-dream =
    The Emperor lies in a fever. Each night an imp in one shoe runs through his dream and steals his jade flute. Its name is Xuhao, and it turns joy into grief.

    No sword of yours is enough. But a big man in a torn hat is waiting on the palace steps, and he looks hungry.
advice-emperors-dream = 🧙 Heroes put spare items to work. Call Zhong Kui first, and strike in the same turn.
epilogue-emperors-dream = Zhong Kui eats the imp, eyes first. The Emperor wakes up well, and sends for a painter.

title-mount-lao = Mount Lao
story-mount-lao =
    You climb Mount Lao to learn how to walk through walls, with six gourds rattling on your back.

    The old master cuts a moon out of paper and hangs it up to see you by. “Anyone can pass through a wall,” he says. “It is the luggage that sticks.”
advice-mount-lao = Banish 🗑️ your weakest cards, and the strong ones come round more often.
epilogue-mount-lao = You put your head down and run. When you look back, the wall is behind you.

title-orchid-temple = Orchid Temple
story-orchid-temple =
    The ruined temple charges no rent, and no guest stays a second night. A girl called Xiaoqian comes to warn you: her bones lie under the white poplar, and the Old Matron makes her lure travellers.

    In the next room, something stirs in the swordsman Yan Chixia's box.
advice-orchid-temple = Cards of one school help each other. ⚔️ Swords grow stronger together, so keep to them.
epilogue-orchid-temple = A white streak leaves the box, and the poplar falls quiet. You carry Xiaoqian's bones home with you.

title-river-lanterns = River Lanterns
story-river-lanterns =
    Every night the fisherman pours a cup of wine into the river, and Wang Liulang, who drowned there, comes up to drink it. Today Liulang could have gone free, by letting a young mother drown in his place. He pushed her back to the bank.

    Someone should light the way for a ghost like that.
advice-river-lanterns = 🏮 Lanterns score 🪷 as they are spent, so spend them on anything, turn after turn.
epilogue-river-lanterns = The lights are seen from Heaven. Liulang is made earth god of a small town, and invites you for a drink.

title-mulian = Mulian's Mother
story-mulian =
    Mulian has found his mother among the hungry ghosts. He brings her rice, and it turns to burning coal at her lips.

    She cannot eat until they all have. Lay the tables for the whole crowd, and then for Burning Face, their king, who has never once been full.
advice-mulian = 🍑 Offerings turn wealth into force. Peach Buns let items feed the ghosts; paper is strong, but burns 💨, so save it for the king.
epilogue-mulian = The flames go out, one mouth after another. An old woman finishes her bowl, and asks if her son has eaten.

title-roadside-inn = The Roadside Inn
story-roadside-inn =
    The inn is full, so you sleep in the back room, beside four coffins. At midnight the lamp burns green, and the first lid slides off.

    A carpenter's ink line will bind a jiangshi, if it is cut to the very length. Too short, and it snaps. Too long, and the thing steps out.
advice-roadside-inn = 📜 Rites reward precision. These jiangshi yield only to exactly 🛡️17, so buy artifacts that add up to it.
epilogue-roadside-inn = The cock crows on four neat parcels. The innkeeper still charges you for the night.

title-tigers-thralls = The Tiger's Thralls
story-tigers-thralls =
    Those whom the tiger eats must serve it. They walk ahead of it, spring the hunters' traps, and call travellers off the path in friendly voices.

    Three of them hide on the farthest ridge, behind kings you cannot hope to move. But clouds are gathering, and thunder needs no path.
advice-tigers-thralls = 🌩️ Thunder strikes past the first uncleared stack. One ⚡ card in a payment reaches any stack's top ghost.
epilogue-tigers-thralls = Three thunderclaps, and three souls go free. Next morning the tiger walks into the first trap it meets.

title-underworld-court = The Court Below
story-underworld-court =
    Xi Fangping went down to the underworld to sue for his murdered father. The jailer had been paid. So had the prefect. They had him sawn in half, and when he was put together again he asked where to appeal.

    He needs an advocate. Down here, everything costs extra.
advice-underworld-court = Kings and top ghosts bend the rules while they stand. Read what is in force, and first remove what hurts most.
epilogue-underworld-court = The god Erlang reads the case himself. Father and son wake in their own beds, and the court has two vacancies.

title-ghost-gate = The Gate Opens
story-ghost-gate =
    On the fifteenth night of the seventh month the Gate stands open, and this year nobody wants to go back. Send them in one by one, and they only slip out again.

    Master Sa Shoujian has come to watch. “You have had five teachers,” he says. “Show me all of them at once.”
advice-ghost-gate = Build towards one great turn. Sa Shoujian draws a card for each school you own; leave weak ghosts lying until then.
epilogue-ghost-gate = The whole crowd goes in on one gust, and the Gate slams. Far to the north, something has heard it.

title-mount-luofeng = Mount Luofeng
story-mount-luofeng =
    The four kings have come down from Mount Luofeng, and this time they do not wait their turn. Between them and the sleeping town stand one altar, its lamps, and you.

    Xiaoqian trims the wicks. Liulang has brought wine. Keep one flame alive until the last king falls.
advice-mount-luofeng = This is a siege: after each turn a king acts, as announced. Blunt that blow, and pass a good unspent card to your next turn.
epilogue-mount-luofeng = The sun comes up on a lamp still burning. In the town they say it was a quiet night.
