### The lore of each ghost and king of the shipped sets, by card id. A figure of our own says so.

## The standard set

lore-wandering-soul = The old belief is that a soul can slip from its body through fright, sickness or a death far from home. Families would climb to the roof with its clothes and call its name, so that it could find the way back.
lore-hungry-ghost = Buddhism teaches that the greedy are reborn with huge bellies that nothing can fill. The monk Mulian found his own mother among them, and the offering that saved her is still made in the seventh month.
lore-ghost-fire = These cold, bluish lights drift over graves and old battlefields on summer nights. Han writers record the belief that they are spilled blood, changed by the years, and villagers say that they follow anyone who runs.
lore-trickster = In everyday speech and in old novels, its Chinese name is what you call someone who loves a mean prank. We took the scolding at its word and gave it horns, so this imp is our own.
lore-water-ghost = It is bound to the water where it drowned until it pulls in someone to take its place. Pu Songling tells of one, Wang Liulang, who spared a mother with a baby and was made an earth god for his mercy.
lore-miser = Many tales tell of a dead man who still sits on the silver that he buried and never dared to spend. Such a hoard is said to shift underground, or turn to water, until its fated owner comes to dig.
lore-hanged-ghost = Known by its rope and its long tongue, it haunts the roof beams in search of someone to take its place. In the Mulian operas of Shaoxing it is a wronged woman in red, whom Lu Xun admired for her will to vengeance.
lore-tiger-thrall = Whoever is eaten by a tiger must serve it as a ghost, walking ahead to spring traps and lure new prey. To this day, helping a villain is called "playing thrall to the tiger".
lore-jiangshi = This corpse will not rot, and rises at night too stiff to bend its limbs. Qing collections such as Yuan Mei's are full of them, but it was Hong Kong films that made the hopping figure in an official's robe famous.
lore-fox-spirit = At fifty, an old book says, a fox can become a woman, and at a thousand it can commune with Heaven. Some drain the life from their lovers, while others prove truer than any human friend.
lore-painted-skin = In Pu Songling's tale, a scholar shelters a lovely runaway, then peers through the window and sees a green-faced demon painting a human skin. It tears out his heart, and only his wife's devotion brings him back.
lore-nightmare = When a sleeper wakes and can neither move nor cry out, people say that a ghost is pressing on the bed. At the Han court's yearly exorcism, a spirit named Boqi was called on to eat bad dreams.
lore-yaksha = Yakshas came from India with the Buddhist scriptures, as swift man-eaters of the earth and air. Some were converted and now guard the faith, and in Chinese novels they patrol the sea for the Dragon King.
lore-bone-spirit = In Journey to the West, she stalks the monk as a girl, an old woman and an old man in turn. Monkey sees through all three and strikes her down, and his master sends him away for murder.
lore-mountain-fiend = This one-legged goblin of the southern hills creeps up to travellers' fires to roast its crabs. It dreads the crack of burning bamboo, which is one old explanation of New Year firecrackers. The mandrill was later named after it, and lends our card its face.
lore-plague-ghost = Three sons of the ancient emperor Zhuanxu are said to have died young and become spirits of sickness. At each year's end, masked exorcists and drumming children chased such ghosts out of the palace.
lore-horned-king = In Journey to the West, two one-horned ghost kings bring Monkey a yellow robe and ask to serve him. It is they who suggest that he call himself the Great Sage Equal to Heaven.
lore-drought-fiend = Ba was a daughter of Heaven, sent down to stop the storms that Chiyou raised against the Yellow Emperor. She could never climb back, and no rain falls where she stays. Later ages made her a fiend with eyes on top of its head.
lore-ghost-mother = The ogress Hariti fed on other people's children until the Buddha hid her youngest under his bowl. Having learned what a mother's grief is, she became a guardian of children. In China she merged with an older Mother of Nine Sons.
lore-demon-king = Early Taoists called the old gods who fed on blood offerings the stale powers of the Six Heavens. Legend has Zhang Daoling defeat their demon kings at Mount Qingcheng, and bind them by oath to leave the daylight to the living.

## The Ghost Festival

lore-lonely-soul = With no descendants to sweep its grave or send it food, it goes without all year. In the seventh month, households set a meal outside the door for these strangers, who in Taiwan are politely called "good brothers".
lore-needle-throat = This hungry ghost has a belly like a mountain and a throat as narrow as a needle's eye. In the rite of feeding ghosts, monks chant a spell to open its throat before they offer any food.
lore-stray-ghost = It died on the road or in the wilds, and has no grave or shrine to go home to. The statesman Zichan said that a ghost with a home does no harm, and in Ming times every county kept an altar for those without one.
lore-drowned-ghost = The drowned are said to lie cold in the dark water, unable to find the shore. At the Ghost Festival, people float lanterns down the river to light their way to the feast and on to another life.
lore-debt-collector = A creditor who dies unpaid may be reborn as the debtor's child. The child runs up bills for medicine or mischief, and dies when the exact sum is spent. Exasperated parents still use the name.
lore-wronged-soul = One who dies unjustly cannot rest until the case is heard, in this world's courts or the next's. In a famous Yuan play, snow falls in summer at Dou E's execution, and her ghost returns to put her file before her father, the judge.
lore-ghost-wall = A traveller walks all night and keeps coming back to the same grave or tree. People say that a ghost has built an unseen wall across the way, and that it falls at cockcrow.
lore-torch-mouth = Buddhist texts count it among the hungry ghosts who have nothing at all. Fire pours from its mouth and chars whatever it tries to eat, so the rite that feeds it turns food into cooling sweet dew.
lore-headless-ghost = To be buried whole mattered greatly, so the beheaded were thought to roam in search of what they had lost. Even Guan Yu, in the Romance of the Three Kingdoms, rides the clouds crying "Give me back my head!"
lore-tree-demon = Anything that lives long enough may grow a spirit, and old trees most of all. In early tales they bleed under the axe or heal as fast as they are cut, so woodcutters made an offering first.
lore-red-wraith = Popular belief holds that someone who dies wronged and dressed in red returns as the fiercest of ghosts. Red is the colour of weddings and good luck, which makes it all the more dreadful on the dead.
lore-paper-servant = Servants of paper and bamboo are burned at funerals to wait on the dead. Their makers are said to leave the eyes unfinished, in case one should wake and start work too early.
lore-night-walker = Folk religion has a Night Patrol God, who roams after dark and notes down the good and evil that people do. This ghost, which keeps his hours and has none of his duties, is our own.
lore-burning-face = This blazing ghost appeared to the Buddha's disciple Ananda and gave him three days to live, unless he fed all the hungry dead. Many hold him to be Guanyin in disguise. His towering paper image keeps order at the festival, and is burned at its end.
lore-xuhao = The feverish Emperor Xuanzong dreamed of an imp that stole his jade flute and boasted of turning joy into sorrow. A huge man seized and ate it, and gave his name as Zhong Kui. The imp's promotion to king is ours.
lore-gate-warden = The dead enter the underworld by the Ghost Gate, which is said to stand open in the seventh month. An old myth posts two brothers at such a gate, who feed wicked ghosts to a tiger. This warden, who is himself the gate, is our own.
lore-luofeng-king = Taoist scriptures place Mount Luofeng in the far north, with six palaces where the dead are judged. Reciting the names of the palaces was said to keep ghosts away. Our king stands for all their lords, and his looks are our own.

## Hundred Ghosts

lore-cat-ghost = Sorcerers of the Sui dynasty were said to feed cat spirits at midnight and send them to kill, whereupon the victim's wealth crept to their own house. In 598 the empress's half-brother was tried for setting one on her.
lore-golden-silkworm = This venomous worm eats brocade and makes its keeper rich, but it demands victims in return. The only way to be rid of it is to "marry it off": leave it by the road with gold and silver, for a greedy stranger to pick up.
lore-wangliang = This sprite of hills and streams looks like a child of three, dark red, with red eyes, long ears and beautiful hair. It was thought to feed on the dead, so before a burial the masked exorcist struck the four corners of the tomb to drive it out.
lore-two-faced-ghost = This ghost is our own, made from the saying about people with "two faces and three knives". It owes something to the novel Flowers in the Mirror, where a whole nation smiles in front and hides a fanged face under its hoods.
lore-three-corpses = Taoists taught that three spirits live in every body and long for its death, which will set them free. One night in sixty they slip up to Heaven to report the sleeper's sins, so the devout stayed awake until dawn.
lore-ginseng-child = In the Changbai Mountains, a very old ginseng root is said to run about as a plump child in a red bib. Pin a red thread to it as it plays, and next morning the thread will lead to where it grows.
lore-heavenly-dog = In early histories the Heavenly Dog is a roaring meteor that foretells war. Later it became the hound that swallows the sun or moon in an eclipse, and whole towns beat gongs and pots until it let go.
lore-nine-headed-bird = It is called the Ghost Cart because it passes in the night with a sound like wheels. It had ten heads until a dog bit one off, and the blood that still drips brings ill luck to any house below. People who heard it put out their lamps and set their dogs barking.
lore-chimei-king = Chimei are born from the strange vapours of mountain forests, with human faces and the bodies of beasts. Yu the Great is said to have cast such creatures on nine cauldrons, so that travellers would know them. Giving them a king is our own idea.
lore-plague-lord = Legend says that five envoys of pestilence appeared in the sky in Sui times, carrying such things as a fan and a jar. The emperor built them a shrine, and coastal towns still send plague gods away on a burning boat. Our card rolls the five into one.
lore-wuzhiqi = This white-headed, golden-eyed ape of the Huai River was stronger than nine elephants. To end the floods, Yu the Great had it chained under Turtle Mountain with a golden bell through its nose. Lu Xun thought it an ancestor of the Monkey King.
lore-chiyou = The maker of weapons had a head of bronze and a brow of iron, and fought the Yellow Emperor from within a great fog. Though he lost, later rulers sacrificed to him as the Lord of War, and many Miao people honour him as their ancestor.
