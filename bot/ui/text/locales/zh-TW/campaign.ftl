go-campaign = 闖關
where-campaign = 闖關
campaign-title = 闖關：羅酆夜行記
campaign-welcome = 十二個夜晚，十二樁鬼事，每關五分鐘上下，各教一手本事，只有你看得到。沒玩過的話，先看看教學。
campaign-locked = 🔒 後面還有 { $count } 關
campaign-complete = 這條夜路你走完了。可以回頭補齊星星，也可以叫上朋友一起守壇。
campaign-stars = 已得 ★ { $earned }/{ $count }。星星可以分幾次拿。
campaign-choose = 選一關…
chapter-title = 第 { $number } 關 · { $title }
chapter-goal = { $turns } 回合內：**{ $goal }**
chapter-gives-up = ⚠️ 從這裡開始，就會放棄還沒打完的「{ $title }」。
chapter-closed = 這一次沒有打完。星星都還在，隨時可以重來。
refuse-chapter-locked = 過了前一關，這一關才會開放。
button-chapter = 故事
button-chapter-begin = 開始
button-chapter-anew = 重新開始
button-chapter-resume = 繼續第 { $number } 關
button-chapter-again = 再來一次
button-chapter-next = 下一關

## The chapters

title-night-road = 夜路逢鬼
story-night-road =
    趕夜路去宛市，身邊不知何時多了個同行的。「我是鬼，你呢？」

    你想起宋定伯，硬著頭皮答：「我也是。」他信了。可這一路都是他的熟人，你兜裡卻只有幾枚銅錢。
advice-night-road = 換來的牌要等重洗牌組才抽得到，所以 🔶 法器要趁早換。
epilogue-night-road = 天一亮，同行的那位變成了一隻羊。你牽到集上，賣了一千五百文。

title-painted-skin = 畫皮
story-painted-skin =
    王生在路上撿回一位美人，誰勸也不聽。直到那天他湊近書齋的窗縫，看見一個青面獠牙的東西把人皮鋪在榻上，正提筆描眉。

    你給的拂塵已經掛在他門上，只怕擋不了多久。
advice-painted-skin = 鬼王必須一次付清。幾件強力法器就夠了，雜牌換得越多，它們越難湊到一手。
epilogue-painted-skin = 人皮嘩啦一聲落地。你像收畫軸一樣把它捲好，沒等王生開口解釋就走了。

title-emperors-dream = 明皇一夢
story-emperors-dream =
    唐明皇病了一個月，夜夜夢見一隻小鬼，趿著一隻鞋，偷了玉笛繞殿跑。它叫虛耗，專把人家的喜事耗成愁事。

    單憑你的劍還不夠。好在殿階下候著一條破帽藍袍的大漢，看樣子還沒吃飯。
advice-emperors-dream = 🧙 英雄能讓閒著的物品派上用場：先請鍾馗，再在同一回合出手。
epilogue-emperors-dream = 鍾馗抓起小鬼，幾口吞了。明皇一覺醒來，病已全好，連聲叫人去請吳道子。

title-mount-lao = 嶗山學道
story-mount-lao =
    你上嶗山求穿牆術，背上六個葫蘆一路叮噹響。

    老道剪了張圓紙貼在壁上，滿屋頓時都是月光。他藉著光打量你半天：「牆，人人都穿得過。卡住的是行李。」
advice-mount-lao = 把最弱的牌移除 🗑️，好牌就回來得更勤。
epilogue-mount-lao = 你把頭一低，衝了過去。回身再看，牆已經在背後了。

title-orchid-temple = 蘭若寺
story-orchid-temple =
    蘭若寺不收房錢，也從沒有客人住到第二晚。半夜，一個叫小倩的姑娘來報信：她的屍骨埋在白楊樹下，受姥姥挾制，不得不替她害人。

    隔壁燕赤霞的劍匣裡，有什麼東西響了一聲。
advice-orchid-temple = 同一流派的牌會互相幫襯。⚔️ 劍法牌越多越強，認準這一門換。
epilogue-orchid-temple = 一道白光破匣而出，白楊樹再沒了動靜。你收好小倩的遺骨，帶她回家。

title-river-lanterns = 王六郎
story-river-lanterns =
    許漁夫每晚往河裡灑一杯酒，淹死在這裡的王六郎便上岸陪他喝。今天六郎本可以投胎，替身都落了水，是個抱孩子的婦人。他卻把人托回了岸上。

    這樣的鬼，該有人替他點一河的燈。
advice-river-lanterns = 🏮 燈儀牌一打出就能得 🪷 分，所以不管付給誰，每回合都要把它們用掉。
epilogue-river-lanterns = 滿河燈火驚動了天庭。六郎受封鄔鎮土地，臨走還約你去喝酒。

title-mulian = 目連救母
story-mulian =
    目連在餓鬼道裡找到了母親。他捧去一缽飯，飯還沒到嘴邊，就成了火炭。

    眾鬼不飽，她便一口也吃不上。擺開供桌吧，先餵飽這一群，再餵那位從沒吃飽過的面燃鬼王。
advice-mulian = 🍑 供養是拿錢財當法力：有了麵桃，物品也能餵飽小鬼；紙錢、紙馬雖強，卻一燒就沒 💨，要留給鬼王。
epilogue-mulian = 一張張嘴裡的火都熄了。老婦人吃完那碗飯，抬頭問兒子：你吃過沒有？

title-roadside-inn = 荒店屍變
story-roadside-inn =
    客店滿了，你只好睡後屋，挨著四口還沒下葬的棺材。三更天，燈火轉綠，頭一塊棺蓋滑了下來。

    墨斗線捆得住殭屍，只是尺寸要剛剛好：短一分，繃斷；長一分，它就跳出來了。
advice-roadside-inn = 📜 科儀講究分寸。這裡的殭屍只認不多不少的 🛡️17，換法器前先算好怎麼湊。
epilogue-roadside-inn = 雞叫時，四具殭屍捆得整整齊齊。店家看了看，房錢照收。

title-tigers-thralls = 為虎作倀
story-tigers-thralls =
    被虎吃掉的人，死後還得替虎當差：走在前頭拆獵戶的機關，再和和氣氣地把路人往岔道上引。

    三隻倀鬼躲在最遠的山梁上，中間隔著幾位你搬不動的鬼王。不過天陰下來了，雷是不用走山路的。
advice-tigers-thralls = 🌩️ 雷法能越區出手：支付裡只要有一張 ⚡，哪一區最上面的小鬼都打得到。
epilogue-tigers-thralls = 三聲雷過，三個魂得了自由。第二天一早，老虎一腳踩進了頭一個陷阱。

title-underworld-court = 席方平
story-underworld-court =
    席方平為給父親伸冤，一路告到了陰間。獄吏收了錢，郡司也收了錢。他被鋸成兩半，剛合攏，開口就問還能上哪兒告。

    他缺個幫手。只是到了這地界，辦什麼事都得加錢。
advice-underworld-court = 鬼王和各區最上面的小鬼會改動規則。先看清哪些效果正在生效，挑最礙事的下手。
epilogue-underworld-court = 二郎神親自斷了這樁案。父子雙雙還陽，陰司空出了兩個缺。

title-ghost-gate = 鬼門大開
story-ghost-gate =
    七月十五，鬼門大開，今年卻誰也不肯回去。一個一個往裡送，前腳進去，後腳又溜了出來。

    薩真人在一旁袖手看著：「你拜過五門師父，一起使出來給我瞧瞧。」
advice-ghost-gate = 攢出一個大回合：你每有一個流派，薩守堅就讓你抽一張牌。好打的小鬼先留著別動。
epilogue-ghost-gate = 一陣風把群鬼捲了進去，鬼門轟然合上。極北之地，有誰被這一聲驚醒了。

title-mount-luofeng = 羅酆山
story-mount-luofeng =
    四大鬼王一齊下了羅酆山，這一回，他們不再坐等你上門。身後是睡熟的鎮子，身前只有一座法壇、幾盞燈。

    小倩在剪燈花，六郎帶了酒來。守到最後一位鬼王倒下，燈，一盞也好，不能全滅。
advice-mount-luofeng = 這是守壇：每回合過後都有一位鬼王出手，招數會提前亮明。設法化解，再把沒用上的好牌留給下一回合。
epilogue-mount-luofeng = 日頭出來時，壇上的燈還亮著。鎮上的人都說，昨夜睡得真安穩。
