go-rivals = Rivals
more-rivals =
    🥋 **Rivals**
    Eight AI opponents from the old tales, from a cowherd to the king of hell.
option-start-rival = A named AI opponent from the ladder of rivals
option-name-rival = rival
seat-rival = { $name } (AI)
lobby-to-rival = { $name } → a rival…
lobby-choose-rival = Choose a rival
lobby-about-rivals = Each rival is an AI with a strength and a taste of its own. The weakest comes first.
refuse-rival-seated = That rival is at this table already.
rivals-progress = { $beaten ->
    [0] { $rungs } AI opponents, the weakest first.
   *[other] You have beaten { $beaten } of these { $rungs } AI opponents.
}
rivals-complete = 👑 You have beaten every one of these AI opponents.
rivals-record = won { $wins }, lost { $losses }
rivals-introduction = { $next ->
    [1] **Next: { $name }**
   *[other] **{ $name }**
}
rivals-choose = Choose another rival…
button-challenge = Play { $name }
button-resume-rival = Continue · { $name }
button-next-rival = Next: { $name }
rival-says = **{ $name }:** “{ $line }”
rival-beaten = { $own ->
    [1] 🏅 **You beat { $rival }!**
   *[other] 🏅 **{ $name } beat { $rival }!**
}
rival-rung = That is rung { $rung } of { $rungs } on the ladder.
rival-summit = That is the top of the ladder. 👑
rival-off-ladder = Only games with the bot's own card sets count on the ladder.
picture-rivals = AI rivals
picture-next-rival = Next
poster-rival-beaten = Beaten
alt-ladder = Portraits of the AI rivals, the weakest first: { $names }.

taste-bargains = Loves cheap cards
taste-items = Hoards items
taste-tricks = Loves cards with effects
taste-quick-deck = Draws, redraws and banishes
taste-weapons = Trusts plain, strong artifacts
taste-spells = Loves thunder and weakening spells
taste-points = Collects cards with points
taste-luxuries = Buys the dearest cards

choice-cowherd = Cowherd Boy
legend-cowherd = He rides his ox home at dusk, playing a flute, and has never met a ghost.
says-cowherd-greeting = My ox knows the rules. I'll ask him as we go!
says-cowherd-alliance = I'll hold the lamp, and my ox will guard the door!
says-cowherd-took-king = Was that a king? I only waved my flute!
says-cowherd-took-later-king = Another big one! Wait till the village hears.
says-cowherd-saw-king = Wow! Can you teach me that?
says-cowherd-saw-later-king = That one was huge. I hid behind my ox.
says-cowherd-won = I won? Ox, wake up, we won!
says-cowherd-lost = That was fun! Now I must get the ox home.

choice-earth-god = Earth God
legend-earth-god = The humblest of gods looks after one village, and never turns down an offering.
says-earth-god-greeting = Welcome to my little patch. Did you bring an offering?
says-earth-god-alliance = This is my village too. Lean on my staff.
says-earth-god-took-king = No haunting on my land, if you please.
says-earth-god-took-later-king = These old bones have some thump in them yet.
says-earth-god-saw-king = Oh my! I must report this to the City God.
says-earth-god-saw-later-king = Careful, you're shaking the tiles off my shrine!
says-earth-god-won = Thrift, my child. A coin here, a coin there.
says-earth-god-lost = Well done! The road ahead is yours, with my blessing.

choice-ji-gong = Ji Gong
legend-ji-gong = The mad monk of Lingyin Temple works wonders with a torn fan and a gourd of wine.
says-ji-gong-greeting = Torn hat, torn fan, and a sleeve full of tricks!
says-ji-gong-alliance = Pour me a cup, and this monk is on your side.
says-ji-gong-took-king = Oops! I only meant to fan myself.
says-ji-gong-took-later-king = One king, one cup. Who's pouring?
says-ji-gong-saw-king = Ha! That deserves a drink. Yours or mine?
says-ji-gong-saw-later-king = I close my eyes for one nap, and look!
says-ji-gong-won = Winning is an illusion. A tasty one, though!
says-ji-gong-lost = Ha ha! Beaten sober. The wine is on me.

choice-xiaoqian = Nie Xiaoqian
legend-xiaoqian = The gentle ghost of Lanruo Temple broke free of a demon, and travels light.
says-xiaoqian-greeting = You came to the temple at night? Then keep up with me.
says-xiaoqian-alliance = I know how demons think. Stay close to me.
says-xiaoqian-took-king = I served such a master once. Never again.
says-xiaoqian-took-later-king = One more chain falls away.
says-xiaoqian-saw-king = You have a steady heart. Few here do.
says-xiaoqian-saw-later-king = Even the old demon would fear you now.
says-xiaoqian-won = Dawn is near. Come back another night.
says-xiaoqian-lost = Gold could not tempt you, nor could I catch you.

choice-yan-chixia = Yan Chixia
legend-yan-chixia = This gruff swordsman keeps a flying blade in a box, and sleeps in haunted temples.
says-yan-chixia-greeting = Keep your charms. Good steel is all I need.
says-yan-chixia-alliance = Stand behind me, and don't open my sword box.
says-yan-chixia-took-king = One flash of the blade. Done.
says-yan-chixia-took-later-king = Hah! My sword is barely warm.
says-yan-chixia-saw-king = Hm. Not a bad stroke.
says-yan-chixia-saw-later-king = That one was mine! Draw faster, old sword.
says-yan-chixia-won = Go and sharpen your blade, then find me again.
says-yan-chixia-lost = Well struck! Take my old sword bag. You earned it.

choice-white-snake = Lady White Snake
legend-white-snake = After a thousand years of practice, she once flooded a mountain temple for love.
says-white-snake-greeting = It looks like rain. Shall I lend you my umbrella?
says-white-snake-alliance = I once raised a flood for love. I can hold one altar.
says-white-snake-took-king = That was only a drizzle.
says-white-snake-took-later-king = Rise, waters! No gate has held you yet.
says-white-snake-saw-king = Graceful. Who was your teacher?
says-white-snake-saw-later-king = You are as stubborn as that monk Fahai.
says-white-snake-won = A thousand years of practice. Do not feel bad.
says-white-snake-lost = The storm has passed. Keep the umbrella.

choice-judge-cui = Judge Cui
legend-judge-cui = The judge of the underworld keeps the Book of Life and Death, and counts every point.
says-judge-cui-greeting = Your name is in my book. Let us see what I write beside it.
says-judge-cui-alliance = The book says that these kings are overdue.
says-judge-cui-took-king = Struck from the register. Next case.
says-judge-cui-took-later-king = Sentence is passed, and there is no appeal.
says-judge-cui-saw-king = Duly noted, in your favour.
says-judge-cui-saw-later-king = Irregular. I must check my sums.
says-judge-cui-won = The accounts are closed, and you fall short.
says-judge-cui-lost = I have counted twice. Take twenty more years.

choice-yama = Yama
legend-yama = The king of hell judges every soul in the end, and nothing is too dear for him.
says-yama-greeting = All come before me in the end. You are early.
says-yama-alliance = These kings defy my court. We shall fetch them back.
says-yama-took-king = Kneel. There is one king here.
says-yama-took-later-king = Back to your cell, little king.
says-yama-saw-king = You dare arrest my subjects?
says-yama-saw-later-king = Ox-Head, Horse-Face, watch this mortal.
says-yama-won = The court is adjourned. I can wait for you.
says-yama-lost = Strike this name from the book. Go, immortal!
